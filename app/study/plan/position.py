"""Where the learner is: the active plan, and its first unfinished day from the bookmark on."""

from collections.abc import Iterator
from itertools import islice

from app.study.context import Study
from app.study.plan.days import Day, Step
from app.study.plan.plans import DEFAULT_PLAN, Plan, plan_names
from db.queries.steps import bookmarked_day, latest_plan, step_states
from db.states import StepState

DONE = (StepState.DONE, StepState.OVERRULED, StepState.UNNEEDED)
SETTLED = (*DONE, StepState.SKIPPED)
NEARBY_DAYS = 20


def active_plan(study: Study) -> Plan:
    name = latest_plan(study.db)
    return Plan(study, name if name and name in plan_names(study) else DEFAULT_PLAN)


def current_day(study: Study, plan: Plan) -> Day | None:
    """None when the plan is finished."""
    days = plan.days(bookmarked_number(study, plan))
    return next((day for day in days if not is_finished(day, states_in(study, day.scope))), None)


def states_in(study: Study, scope: str) -> dict[str, str]:
    """Return the state of each marked step in a plan, or in one plan/day."""
    return step_states(study.db, f"{scope}/")


def is_finished(day: Day, states: dict[str, str]) -> bool:
    return all(states.get(step.key) in SETTLED for step in day.steps)


def bookmarked_number(study: Study, plan: Plan) -> int:
    day_id, file = bookmarked_day(study.db, plan.name)
    if not day_id:
        return 1
    number = plan.number_of(file)
    if number and (day := plan.day(number)) and day.id == day_id:
        return number
    return moved.number if (moved := plan.find_day(day_id)) else plan.number_from(file)


def nearby_days(plan: Plan, near: int) -> Iterator[Day]:
    """In order. A plan may run to thousands of files, so searches stay close to home."""
    numbers = range(max(1, near - NEARBY_DAYS), min(len(plan), near + NEARBY_DAYS) + 1)
    return (day for number in numbers if (day := plan.day(number)))


def steps_with_keys(plan: Plan, keys: list[str], near: int) -> list[Step]:
    steps = (step for day in nearby_days(plan, near) for step in day.steps if step.key in keys)
    return list(islice(steps, len(keys)))

"""Where the learner is: the active plan, and its first unfinished day from the bookmark on."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice, takewhile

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
    """None when the plan is finished.

    From the end of the plan, or of a run of the learner's own days, it goes back to the first
    day that is unfinished.
    """
    start = bookmarked_number(study, plan)
    onward: Iterable[int] = range(start, len(plan) + 1)
    if len(plan) and not plan.is_built_in(start):
        onward = takewhile(lambda number: not plan.is_built_in(number), onward)
    days = filter(None, map(plan.day, onward))
    ahead = (day for day in days if not is_finished(day, states_in(study, day.scope)))
    return next(chain(ahead, _unfinished(study, plan)), None)


def states_in(study: Study, scope: str) -> dict[str, str]:
    """Return the state of each marked step in a plan, or in one plan/day."""
    return step_states(study.db, f"{scope}/")


def is_finished(day: Day, states: dict[str, str]) -> bool:
    return all(states.get(step.key) in SETTLED for step in day.steps)


def bookmarked_number(study: Study, plan: Plan) -> int:
    key, file = bookmarked_day(study.db, plan.name)
    if not key:
        return 1
    day = plan.find_day(key, file)
    # An own day that is gone is not the built-in one that has since taken its id.
    return day.number if day and day.key == key else plan.number_from(file)


def nearby_days(plan: Plan, near: int) -> Iterator[Day]:
    """In order. A plan may run to thousands of files, so searches stay close to home."""
    numbers = range(max(1, near - NEARBY_DAYS), min(len(plan), near + NEARBY_DAYS) + 1)
    return (day for number in numbers if (day := plan.day(number)))


def steps_with_keys(plan: Plan, keys: list[str], near: int) -> list[Step]:
    steps = (step for day in nearby_days(plan, near) for step in day.steps if step.key in keys)
    return list(islice(steps, len(keys)))


def _unfinished(study: Study, plan: Plan) -> Iterator[Day]:
    """Counting marks spares reading the thousands of finished days that a plan may have."""
    states = states_in(study, plan.name)
    settled = Counter(key.split("/")[1] for key, state in states.items() if state in SETTLED)
    finished = {number for number, day in plan.own_days() if settled[day.id] >= day.step_count}
    numbers = (number for number in range(1, len(plan) + 1) if number not in finished)
    yield from (day for day in filter(None, map(plan.day, numbers)) if not is_finished(day, states))

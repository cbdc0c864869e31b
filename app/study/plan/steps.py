"""Marking steps, moving through a plan, and recording time."""

from collections.abc import Iterator

from app.study.context import Study
from app.study.plan import position
from app.study.plan.daily_practice import practice_day
from app.study.plan.days import Day, Step
from app.study.plan.estimates import nominal_minutes
from app.study.plan.plans import Plan
from app.study.plan.step_kinds import StepKind
from app.study.text import slug
from db.models import Bookmark, StepMark, Stint
from db.queries.steps import seconds_on
from db.states import StepState
from drills.core.errors import Refused

# Anything shorter was done away from the screen, and says nothing of the learner's pace.
SHORTEST_TIMED_S = 60


def state_of(study: Study, step: Step) -> str:
    return position.states_in(study, step.scope).get(step.key, StepState.OPEN)


def mark(study: Study, step: Step, state: str) -> None:
    """Set a step to done, overruled (done against the verdict), skipped or open."""
    if not step.scope or state_of(study, step) == state:
        return
    seconds = seconds_on(study.db, step.key)
    timed = state == StepState.DONE and seconds >= SHORTEST_TIMED_S
    pace = seconds / 60 / nominal_minutes(study, step) if timed else None
    others = step.others_in_choice if state in position.DONE else []
    spared = [other for other in others if state_of(study, other) not in position.DONE]
    with study.writing() as store:
        store.add(StepMark(key=step.key, state=StepState(state), kind=step.kind, pace=pace))
        for other in spared:
            store.add(StepMark(key=other.key, state=StepState.UNNEEDED, kind=other.kind))
    plan = position.active_plan(study)
    number = position.bookmarked_number(study, plan)
    # The bookmark follows one day behind, so that unskipping a day's last step returns to it.
    day = position.current_day(study, plan)
    behind = (day.number if day else len(plan)) - 1
    if day and day.number < number:
        _place_bookmark(study, day)
    elif behind > number and (finished := plan.day(behind)):
        _place_bookmark(study, finished)


def todays_day(study: Study, plan: Plan) -> Day:
    return position.current_day(study, plan) or practice_day(study, plan)


def nearby_steps(study: Study) -> Iterator[Step]:
    """Today's steps, then those of the days around it."""
    plan = position.active_plan(study)
    current = todays_day(study, plan)
    yield from current.steps
    for day in position.nearby_days(plan, current.number):
        yield from day.steps


def find_step(study: Study, kind: StepKind, name: str) -> Step:
    """Return the step that work on this counts towards: today's, or else the plan's first."""
    found = (s for s in nearby_steps(study) if (s.kind, slug(s.id)) == (kind, slug(name)))
    return next(found, Step(kind, name))


def complete(study: Study, kind: StepKind, name: str, step: Step | None = None) -> None:
    """Mark `step` done, or else the step that `find_step` gives."""
    mark(study, step if step and step.scope else find_step(study, kind, name), StepState.DONE)


def start_at(study: Study, plan: Plan, number: int | None = None) -> None:
    """Make `plan` the active one, at the given day or where it was left."""
    if not len(plan):
        raise Refused(f"The plan {plan.name} has no days yet. Add one with `dailygrad add`.")
    if number is not None and not 1 <= number <= len(plan):
        raise Refused(f"The plan {plan.name} has days 1 to {len(plan)}.")
    day = next(plan.days(number or position.bookmarked_number(study, plan)), None)
    if day is None:
        raise Refused("That day cannot be read. `dailygrad verify` names the repair.")
    _place_bookmark(study, day)


def record_time(study: Study, step: str, kind: str, seconds: float) -> None:
    with study.writing() as store:
        store.add(Stint(step=step, kind=kind, seconds=seconds))


def _place_bookmark(study: Study, day: Day) -> None:
    with study.writing() as store:
        store.add(Bookmark(key=day.plan, plan_day=day.key, file=day.file))

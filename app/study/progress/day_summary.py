"""The short account on which a day of the plan ends."""

from dataclasses import dataclass
from datetime import timedelta

from app.study.context import Study
from app.study.plan import position
from app.study.plan.days import Day, Step
from app.study.plan.today import Today
from app.study.progress.statistics import ReviewDay, coming_reviews
from db.queries.mistakes import mistakes_cleared, mistakes_made
from db.queries.steps import first_day_on, seconds_on
from db.states import StepState

# A day that was begun long ago does not answer for every mistake since.
LOOK_BACK = timedelta(days=30)
WORKED_ON = (StepState.DONE, StepState.OVERRULED)


@dataclass(frozen=True)
class Summary:
    day: Day
    done: tuple[Step, ...]
    skipped: tuple[Step, ...]
    # On the day's steps, over all its sittings.
    minutes: int
    # Exercise and title of each mistake, from the study day on which this day was begun.
    made: tuple[tuple[str, str], ...]
    cleared: tuple[tuple[str, str], ...]
    tomorrow: ReviewDay
    # Where the learner stands, now that the day is finished.
    now: Today


def summarise(study: Study, day: Day, now: Today) -> Summary:
    states = position.states_in(study, day.scope)
    worked_on = (first_day_on(study.db, step.key) for step in day.steps)
    begun = max(min(filter(None, worked_on), default=now.date), now.date - LOOK_BACK)
    return Summary(
        day=day,
        done=tuple(step for step in day.steps if states.get(step.key) in WORKED_ON),
        skipped=tuple(step for step in day.steps if states.get(step.key) == StepState.SKIPPED),
        minutes=round(sum(seconds_on(study.db, step.key) for step in day.steps) / 60),
        made=tuple(mistakes_made(study.db, begun)),
        cleared=tuple(mistakes_cleared(study.db, begun)),
        tomorrow=coming_reviews(study, now, 2)[1],
        now=now,
    )

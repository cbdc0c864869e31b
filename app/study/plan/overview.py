"""A plan's days with their states, each read only when it is looked at."""

from dataclasses import dataclass

from app.study.context import Study
from app.study.plan import position
from app.study.plan.days import Day
from app.study.plan.plans import Plan


@dataclass(frozen=True)
class DayState:
    day: Day
    # current, finished, begun or new
    state: str
    done: int


class PlanView:
    """A snapshot: make a new one after anything is marked or added."""

    def __init__(self, study: Study, plan: Plan) -> None:
        self.plan = plan
        self._study = study
        current = position.current_day(study, plan)
        # None when the plan is finished.
        self.current = current.number if current else None
        self._seen: dict[int, DayState | None] = {}

    def day(self, number: int) -> DayState | None:
        """None for a day that cannot be read."""
        if number not in self._seen:
            self._seen[number] = self._read(number)
        return self._seen[number]

    def around_current(self, count: int) -> list[DayState]:
        """Return up to `count` days: all of a short plan, and of a long one the latest stretch."""
        last = min(len(self.plan), max(count, (self.current or len(self.plan)) + count // 4))
        numbers = range(max(1, last - count + 1), last + 1)
        return [shown for number in numbers if (shown := self.day(number))]

    def _read(self, number: int) -> DayState | None:
        if not (day := self.plan.day(number)):
            return None
        states = position.states_in(self._study, day.scope)
        done = sum(states.get(step.key) in position.DONE for step in day.steps)
        state = "finished" if position.is_finished(day, states) else "begun" if done else "new"
        return DayState(day, "current" if number == self.current else state, done)

"""A plan's days with their states, each read only when it is looked at."""

from app.study import position
from app.study.context import Study
from app.study.plans import Plan
from app.study.position import DayState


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

    def _read(self, number: int) -> DayState | None:
        if not (day := self.plan.day(number)):
            return None
        states = position.states_in(self._study, day.scope)
        done = sum(states.get(step.key) in position.DONE for step in day.steps)
        state = "finished" if position.is_finished(day, states) else "begun" if done else "new"
        return DayState(day, "current" if number == self.current else state, done)

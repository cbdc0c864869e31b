"""Where today lies in the plan: the days of its unit, and the next milestone."""

from dataclasses import dataclass

from app.study.context import Study
from app.study.plan import position
from app.study.plan.overview import DayState, PlanView
from app.study.plan.step_kinds import StepKind
from app.study.plan.units import units_of

MOST_DAYS = 8


@dataclass(frozen=True)
class Outlook:
    title: str
    days: list[DayState]
    # Its day's number, and its title.
    milestone: tuple[int, str] | None


def outlook(study: Study) -> Outlook:
    plan = position.active_plan(study)
    view = PlanView(study, plan)
    here = view.current or len(plan)
    unit = next((unit for unit in units_of(plan) if here in unit.days), None)
    if unit is None or len(unit.days) > MOST_DAYS:
        return Outlook(unit.title if unit else plan.name, view.around_current(MOST_DAYS), None)
    ahead = (plan.day(n) for n in range(here, len(plan) + 1) if plan.is_built_in(n))
    milestones = (
        (day.number, study.catalog.milestone(step.id).title)
        for day in filter(None, ahead)
        for step in day.steps
        if step.kind is StepKind.MILESTONE
    )
    return Outlook(unit.title, [*filter(None, map(view.day, unit.days))], next(milestones, None))

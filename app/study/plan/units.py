"""A built-in plan's days in units, with the learner's own days as a unit between or after them."""

from dataclasses import dataclass
from itertools import groupby

from app.study.plan.day_files import number_in
from app.study.plan.plans import BUILT_IN, Plan
from drills.core.exercise import read_toml

UNITS = "_units.toml"
OWN_DAYS = "Your own days"


@dataclass(frozen=True)
class Unit:
    title: str
    days: range


def units_of(plan: Plan) -> list[Unit]:
    """A plan of the learner's own has none."""
    if not (path := BUILT_IN / plan.name / UNITS).exists():
        return []
    starts = {int(first): str(title) for first, title in read_toml(path).items()}

    def title(number: int) -> str:
        if not plan.is_built_in(number):
            return OWN_DAYS
        written = number_in(plan.path(number).name) or number
        return starts[max(first for first in starts if first <= written)]

    groups = ((name, list(days)) for name, days in groupby(range(1, len(plan) + 1), title))
    return [Unit(name, range(days[0], days[-1] + 1)) for name, days in groups]

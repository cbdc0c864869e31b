"""Hints and looks at the solution. Each makes that study day's passes aided."""

from app.study.context import Study
from db.models import Aid
from db.queries.reviews import SAW_CODE as SAW_CODE
from drills.core.exercise import Exercise

HINT, GAVE_UP, READ_SOLUTION, SAW_OWN_FIX = "hint", "gave-up", "read-solution", "saw-own-fix"


def hints_shown(study: Study, exercise: Exercise) -> tuple[str, ...]:
    """Hints are hidden again on the next study day, so that it can be an unaided one."""
    with study.reading() as store:
        return exercise.hints[: store.count(Aid, exercise=exercise.id, kind=HINT, day=store.today)]


def next_hint(study: Study, exercise: Exercise) -> tuple[str, ...]:
    """Reveal one more, and return all that are revealed."""
    if len(hints_shown(study, exercise)) < len(exercise.hints):
        record_aid(study, exercise.id, HINT)
    return hints_shown(study, exercise)


def record_aid(study: Study, exercise: str, kind: str) -> None:
    with study.writing() as store:
        store.add(Aid(exercise=exercise, kind=kind))

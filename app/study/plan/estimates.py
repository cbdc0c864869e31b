"""How long a step should take, refined by how long the learner's steps did take."""

from collections import defaultdict
lazy from statistics import median

from app.study.context import Study
from app.study.plan.days import Step

RECENT_STEPS = 10


def nominal_minutes(study: Study, step: Step) -> int:
    if step.minutes:
        return step.minutes
    return step.kind.minutes or max(1, study.catalog.exercise(step.id).minutes)


def paces(marks: list[tuple[str, str, str, float | None]]) -> dict[str, float]:
    """Return time taken over time allowed, by kind of step. One odd step does not move it."""
    recent = defaultdict(list)
    for _, kind, _, pace in marks:
        if pace is not None:
            recent[kind].append(min(3.0, max(0.3, pace)))
    return {kind: median([1.0, 1.0, *found[:RECENT_STEPS]]) for kind, found in recent.items()}

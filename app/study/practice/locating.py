"""Finding the line at fault, and tracing a solution. Both run in a child process."""

from collections.abc import Callable

from app.study.context import Study
from app.study.practice import hints
from app.study.practice.grading import GradedAttempt, earlier_files
from drills.core.exercise import Exercise
from drills.core.locating.suspects import Grounds, Searching, Sureness, Suspect
from drills.core.tracing.trace import Trace
from drills.core.verdict import Halt

SEARCH_S, GRACE_S = 3.8, 0.7
SAW_LINE = "saw-line"


def has_a_line(graded: GradedAttempt) -> bool:
    """Whether there is a fault in this file to look for."""
    verdict = graded.verdict
    raised = verdict.example and verdict.example.raised
    unwritten = raised and raised.kind == "NotImplementedError"
    return not (verdict.passed or verdict.blamed or unwritten or verdict.example is None)


def find_lines(
    study: Study, graded: GradedAttempt, progress: Callable[[float], None] | None = None
) -> tuple[Suspect, ...]:
    """Up to three, likeliest first."""
    example = graded.verdict.example
    if not example or not has_a_line(graded):
        return ()
    best: tuple[Suspect, ...] = ()
    if (raised := example.raised) and raised.line:
        if not example.replay and graded.verdict.status == "error":
            return (Suspect(raised.line, Sureness.VERY_LIKELY, Grounds.UNREADABLE),)
        grounds = Grounds.LOOPS if graded.verdict.status == "timeout" else Grounds.RAISED
        best = (Suspect(raised.line, Sureness.POSSIBLY, grounds),)

    def advance(searching: Searching) -> None:
        nonlocal best
        best = searching.suspects or best
        if progress:
            progress(min(searching.share, 1))

    try:
        found: tuple[Suspect, ...] = study.runner.run(
            "drills.core.locating.task:locate",
            limit=SEARCH_S + GRACE_S,
            progress=advance,
            folder=graded.exercise.folder,
            source=graded.source,
            seed=graded.seed,
            replay=example.replay,
            seconds=SEARCH_S,
            **earlier_files(study, graded.exercise),
        )
    except Halt:  # an edit ended the process, and what was known by then still holds
        return best
    return found or best


def count_as_aid(study: Study, exercise: Exercise) -> None:
    hints.record_aid(study, exercise.id, SAW_LINE)


def trace(study: Study, exercise: Exercise, source: str, text: str) -> Trace:
    """The solution's own lines on the arguments in `text`."""
    try:
        traced: Trace = study.runner.run(
            "drills.core.tracing.task:trace",
            patient=True,
            folder=exercise.folder,
            source=source,
            text=text,
            **earlier_files(study, exercise),
        )
    except Halt as halt:
        raised = halt.verdict.example and halt.verdict.example.raised
        where = f" Line {raised.line}: {raised}" if raised and raised.line else ""
        return Trace(note=f"{halt.verdict.summary}{where}")
    return traced

"""Wrong edits of a reference that the exercise's cases let through."""

from app.study.authoring.solution_checks import short
from app.study.context import Study
from drills.core.exercise import Exercise
from drills.core.mutation.survivor import NO_MUTANT, Survivor
from drills.core.verdict import Halt

TASK = "drills.core.mutation.task:survivors"
LIMIT_S = 300
MOST_RESTARTS = 5
LONGEST_INPUT = 400


def missing_cases(study: Study, exercise: Exercise) -> list[str]:
    skipped: set[int] = set()
    while True:
        tried = [NO_MUTANT]
        try:
            survivors = study.runner.run(
                TASK, limit=LIMIT_S, progress=tried.append, folder=exercise.folder, skipped=skipped
            )
        except Halt:
            if tried[-1] == NO_MUTANT or len(skipped) == MOST_RESTARTS:
                return [f"{exercise.folder}: the search for missing cases did not finish."]
            skipped.add(tried[-1])  # it ended its process, as it would when graded
        else:
            return [_described(exercise, survivor) for survivor in survivors]


def _described(exercise: Exercise, survivor: Survivor) -> str:
    example = survivor.example
    when = " with some seeds" * survivor.by_luck
    given = example.replay
    if len(given) > LONGEST_INPUT:
        given = f"{given[:LONGEST_INPUT]}… ({len(given):,} characters)"
    got = short(example.got)
    if raised := example.raised:
        got = "no end" if raised.kind in ("OutOfFuel", "Still running") else str(raised)
    lines = [
        f"{exercise.folder / 'cases.py'} passes{when} this wrong edit of reference.py, "
        f"line {survivor.line}. Add a case like the one below.",
        *(f"- {line.strip()}" for line in survivor.removed),
        *(f"+ {line.strip()}" for line in survivor.added),
        f"On {given}: expected {short(example.expected)}, got {got}.",
    ]
    return "\n    ".join(lines)

"""Wrong edits of a reference that the exercise's cases let through."""

from collections.abc import Iterator

from app.study.authoring.solution_checks import short
from app.study.context import Study
from drills.core.exercise import Exercise
from drills.core.mutation.survivor import Survivor
from drills.core.verdict import Halt

TASK = "drills.core.mutation.task:survivors"
LIMIT_S = 300
LONGEST_INPUT = 400


def missing_cases(study: Study, exercise: Exercise) -> Iterator[str]:
    reports: list[int | Survivor] = []
    start = 0
    while True:
        try:
            study.runner.run(
                TASK, limit=LIMIT_S, progress=reports.append, folder=exercise.folder, start=start
            )
            break
        except Halt:  # a mutant that ends its process is caught, so go on with the next
            last = max((each for each in reports if isinstance(each, int)), default=-1)
            if last < start:
                yield f"{exercise.folder / 'cases.py'}: drawing inputs did not finish."
                break
            start = last + 1
    for survivor in reports:
        if isinstance(survivor, Survivor):
            yield _described(exercise, survivor)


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

"""Grading an exercise's own solutions, to see that each gets the verdict it should."""

import os
from collections.abc import Iterator
from dataclasses import dataclass

from app.study.context import Study
from app.study.practice import grading
from drills.core.exercise import SOLUTIONS, Exercise
from drills.core.verdict import Halt, Verdict

TASKS = "app.study.authoring.child_checks"
LONGEST_VALUE = 120


@dataclass(frozen=True)
class _Solution:
    # reference, starter, right or wrong
    role: str
    name: str
    source: str
    mistake: str = ""
    convention: bool = False

    @property
    def hurried(self) -> bool:
        """Slowness can only be confirmed at the full limit."""
        return self.role == "wrong" and self.mistake != "too-slow"


def solution_faults(study: Study, exercise: Exercise) -> Iterator[str]:
    """One child grades them all. A surprise counts only if a fresh child repeats it."""
    solutions = list(_solutions(exercise))
    verdicts: list[Verdict] = []
    interrupted = False
    try:
        study.runner.run(
            f"{TASKS}:try_exercise",
            patient=True,
            progress=verdicts.append,
            folder=exercise.folder,
            sources=[(solution.source, solution.hurried) for solution in solutions],
        )
    except Halt:
        interrupted = True
    for seed, solution in enumerate(solutions):
        if seed < len(verdicts) and not _fault(solution, verdicts[seed]):
            continue
        verdict = grading.grade(
            study, exercise, solution.source, seed=seed, with_earlier=False
        ).verdict
        if fault := _fault(solution, verdict):
            yield f"{exercise.folder / solution.name} {fault}"
            if solution.role == "reference":
                return  # until it and cases.py agree, the other verdicts mean little
    if interrupted:
        try:
            study.runner.run(f"{TASKS}:try_shapes", folder=exercise.folder)
        except Halt:
            yield f"{exercise.folder / 'shapes.py'} did not finish. Make each shape quick to build."
    elif exercise.kind == "problem" and not exercise.made:
        yield from _complexity_faults(study, exercise)


def _complexity_faults(study: Study, exercise: Exercise) -> Iterator[str]:
    task = "algorithms.complexity.verify:reference_faults"
    try:
        faults = study.runner.run(task, limit=grading.MEASURING_LIMIT_S, folder=exercise.folder)
    except Halt:
        faults = ["reference.py did not finish on the inputs of shapes.py."]
    yield from (f"{exercise.folder}{os.sep}{fault}" for fault in faults)


def _solutions(exercise: Exercise) -> Iterator[_Solution]:
    yield _Solution("reference", "reference.py", exercise.reference)
    yield _Solution("starter", "starter.py", exercise.starter)
    for number, source in enumerate(exercise.known_right, 1):
        yield _Solution("right", f"{SOLUTIONS}: [[right]] number {number}", source)
    for number, wrong in enumerate(exercise.known_wrong, 1):
        name = f"{SOLUTIONS}: [[wrong]] number {number} ({wrong.mistake})"
        yield _Solution("wrong", name, wrong.source, wrong.mistake, wrong.convention)


def _fault(solution: _Solution, verdict: Verdict) -> str:
    named = verdict.findings[0].code if verdict.findings else ""
    if solution.role in ("reference", "right"):
        also = "cases.py" if solution.role == "reference" else "reference.py or cases.py"
        return (
            "" if verdict.passed else f"does not pass. {_account(verdict)} Correct it, or {also}."
        )
    raised = verdict.example and verdict.example.raised
    if (verdict.status == "error" and not named) or (raised and raised.kind == "NameError"):
        return f"cannot be graded. {_account(verdict)} Correct it."
    if solution.role == "starter":
        if verdict.status == "fail" and not named:
            return ""
        outcome = "passes" if verdict.passed else f"gets {named or verdict.status}"
        return f"{outcome} untouched. Make the function's body `raise NotImplementedError`."
    if verdict.passed:
        return "passes. Add an input that it gets wrong to cases.py, or move it to [[right]]."
    if verdict.excused if solution.convention else named == solution.mistake:
        return ""
    if not named:
        return f"fails, but no mistake is named. {_account(verdict)} Give it just the one fault."
    return (
        f'is diagnosed as {named}. Set mistake = "{named}", or change it so that it has only '
        "its own fault."
    )


def _account(verdict: Verdict) -> str:
    parts = [verdict.summary]
    if example := verdict.example:
        given = ", ".join(f"{name} = {short(value)}" for name, value in example.arguments)
        on = f"On {given}" if given else "It stopped"
        if raised := example.raised:
            parts.append(f"{on}{f', line {raised.line}' if raised.line else ''}: {raised}.")
        elif example.expected:
            parts.append(f"{on}: expected {short(example.expected)}, got {short(example.got)}.")
    return " ".join(filter(None, parts))


def short(value: str) -> str:
    line = " ".join(value.split())
    return line if len(line) <= LONGEST_VALUE else f"{line[:LONGEST_VALUE]}…"

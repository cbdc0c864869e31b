"""Running a solution in a child process. Nothing here is stored."""

import random
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from app.study.context import Study
from drills.core.errors import Refused
from drills.core.exercise import Exercise
from drills.core.text import KIB, read_text, size_in_words
from drills.core.verdict import Halt, Verdict
lazy from algorithms.complexity.measurement import Measurement
lazy from db.models import Attempt
lazy from drills.core.earlier import requirements

LARGEST_SOLUTION = 256 * KIB
# Measuring keeps its own budget of CPU time. This ends only a call into C that never returns.
MEASURING_LIMIT_S = 30


@dataclass(frozen=True)
class GradedAttempt:
    exercise: Exercise
    source: str
    seed: int
    verdict: Verdict
    milliseconds: int


def read_solution(path: Path) -> str:
    return read_text(path, LARGEST_SOLUTION)


def grade(
    study: Study,
    exercise: Exercise,
    source: str,
    *,
    seed: int | None = None,
    replays: Sequence[str] = (),
    with_earlier: bool = True,
    progress: Callable[[float], None] | None = None,
) -> GradedAttempt:
    """Without `with_earlier`, references stand in even for drills that the learner has passed."""
    seed = random.getrandbits(31) if seed is None else seed
    started = time.perf_counter()
    more = earlier_files(study, exercise) if with_earlier else {}
    verdict = _judge(
        study,
        exercise,
        "grade",
        source,
        seed=seed,
        replays=tuple(replays),
        progress=progress,
        **more,
    )
    return GradedAttempt(
        exercise, source, seed, verdict, round((time.perf_counter() - started) * 1000)
    )


def try_input(study: Study, exercise: Exercise, source: str, text: str) -> Verdict:
    """Set the solution's result on typed arguments beside the reference's."""
    return _judge(study, exercise, "try_input", source, text=text, **earlier_files(study, exercise))


def passed_sources(study: Study, drills: Iterable[str]) -> dict[str, str]:
    """The learner's latest passing file for each of these built-in ids that has one."""
    with study.reading() as store:
        passes = {
            name: store.first(Attempt, exercise=study.catalog.built_in_id(name), status="pass")
            for name in drills
        }
    return {name: attempt.source for name, attempt in passes.items() if attempt}


def measure(
    study: Study, graded: GradedAttempt, progress: Callable[[float], None] | None = None
) -> Measurement | None:
    """Measure how a passing problem's time and memory grow. Nothing else is measured."""
    if graded.exercise.kind != "problem" or not graded.verdict.passed:
        return None
    task = "algorithms.complexity.measure:measure"
    try:
        measured: Measurement = study.runner.run(
            task,
            limit=MEASURING_LIMIT_S,
            progress=progress,
            folder=graded.exercise.folder,
            source=graded.source,
        )
    except Halt:
        return Measurement(None, "", "", (), "It did not finish on larger inputs.")
    return measured


def earlier_files(study: Study, exercise: Exercise) -> dict[str, Any]:
    """The `earlier` argument of a task in the child, where the exercise has a use for it."""
    if not exercise.requires:
        return {}
    return {"earlier": passed_sources(study, requirements(exercise.id, exercise))}


def stand_ins(study: Study, exercise: Exercise) -> list[str]:
    """The earlier drills that it calls and the learner has not passed, whose references run."""
    called = requirements(exercise.id, exercise) if exercise.requires else []
    passed = passed_sources(study, called)
    return [drill for drill in called if drill not in passed]


def _judge(study: Study, exercise: Exercise, task: str, source: str, **more: Any) -> Verdict:
    if len(source) > LARGEST_SOLUTION:
        raise Refused(
            f"The solution is larger than the limit of {size_in_words(LARGEST_SOLUTION)}."
        )
    try:
        verdict: Verdict = study.runner.run(
            f"drills.core.judge:{task}",
            patient=True,
            folder=exercise.folder,
            source=source,
            **more,
        )
    except Halt as halt:
        return halt.verdict
    return verdict

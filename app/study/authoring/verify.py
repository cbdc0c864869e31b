"""Checking content as code. Every fault names its file and the repair."""

import inspect
import os
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from app.study.authoring.day_checks import PlanCheck
from app.study.authoring.folder_checks import layout_faults, manifest_faults
from app.study.authoring.mutation import missing_cases
from app.study.authoring.solution_checks import TASKS, solution_faults
from app.study.authoring.verify_targets import EXERCISE_FILES, Content
from app.study.catalog import ALGORITHMS, DRILLS
from app.study.context import Study
from app.study.errors import EXPECTED, Refused, explain
from app.study.plan.step_kinds import StepKind
from drills.core.exercise import Exercise, content_id, load_exercise
from drills.core.verdict import Halt

# In CPU time. By the clock, a busy machine may take several times as long.
EXPERIMENT_LIMIT_S, BUSY_MACHINE = 15, 6
QUESTIONS_LIMIT_S = 60
MOST_WORKERS = 8
CHECKS = (
    TASKS,
    "algorithms.complexity.verify",
    "drills.core.mutation.task",
    "drills.experiments.sweep",
    "numpy.random",
)


@dataclass(frozen=True)
class VerifyResult:
    # drill, problem, experiment, question or day; exercise or file when that cannot be told
    kind: str
    id: str
    path: Path
    faults: tuple[str, ...]
    # Worth mending, though the content works.
    warnings: tuple[str, ...] = ()


def verify(study: Study, content: Content, *, mutate: bool = False) -> Iterator[VerifyResult]:
    """Yield a result for each item, in a fixed order, as soon as it is known."""
    # A day or an experiment may name what lies beside it, before any of it is in the home.
    exercises = study.catalog.exercise_folders | {content_id(f): f for f in content.exercises}
    if content.exercises or content.experiments or content.questions:
        study.runner.expect_many(CHECKS)  # before the threads, which would each make a runner
    pool = ThreadPoolExecutor(min(_cores(), MOST_WORKERS))
    try:
        jobs = [pool.submit(_exercise, study, folder, mutate) for folder in content.exercises]
        jobs += [pool.submit(_experiment, study, path, exercises) for path in content.experiments]
        questions = pool.submit(_questions, study, content.questions)
        yield from (job.result() for job in jobs)
        yield from questions.result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    yield from _days(study, content, exercises)
    for path, repair in content.strays.items():
        yield VerifyResult("file", path.name, path, (f"{path}: {repair}",))


def _exercise(study: Study, folder: Path, mutate: bool) -> VerifyResult:
    faults = _taken(folder, study.home.exercises, study.catalog.exercise_folders)
    layout = _collected(layout_faults(folder))
    try:
        exercise = load_exercise(folder)
    except Refused as fault:
        # A misspelt key or file name is the cause, and the missing one only its effect.
        return VerifyResult(
            "exercise", content_id(folder), folder, faults + (layout or (str(fault),))
        )
    faults += layout + _collected(manifest_faults(exercise))
    if _can_run(exercise):
        faults += _collected(solution_faults(study, exercise))
    gaps = _collected(missing_cases(study, exercise)) if mutate and not faults else ()
    if any(folder.resolve().is_relative_to(root.resolve()) for root in (DRILLS, ALGORITHMS)):
        faults, gaps = faults + gaps, ()
    return VerifyResult(exercise.kind, exercise.id, folder, tuple(dict.fromkeys(faults)), gaps)


def _can_run(exercise: Exercise) -> bool:
    code = [name for name in EXERCISE_FILES if name.endswith(".py")]
    code += ["shapes.py"] * (exercise.kind == "problem")
    return all((exercise.folder / name).is_file() for name in code)


def _experiment(study: Study, path: Path, exercises: Mapping[str, Path]) -> VerifyResult:
    faults = _taken(path, study.home.experiments, study.catalog.experiment_files)
    meant = {name: exercises[study.catalog.id_meant(name, path)] for name in exercises}
    slow = f"{path} ran for over {EXPERIMENT_LIMIT_S} s. Make its default sweep smaller."
    try:
        task, limit = f"{TASKS}:try_experiment", BUSY_MACHINE * EXPERIMENT_LIMIT_S
        if study.runner.run(task, limit=limit, path=path, exercises=meant) > EXPERIMENT_LIMIT_S:
            faults += (slow,)
    except Halt as halt:
        if halt.verdict.status == "timeout":
            faults += (slow,)
        else:
            faults += (f"{path} ended its process. Look for exit(), or for a huge array.",)
    except EXPECTED as fault:
        faults += (_naming(path, explain(fault)),)
    return VerifyResult("experiment", content_id(path), path, faults)


def _questions(study: Study, names: list[str]) -> list[VerifyResult]:
    if not names:
        return []
    own = study.catalog.question_files
    try:
        task = f"{TASKS}:try_questions"
        faults = study.runner.run(task, limit=QUESTIONS_LIMIT_S, names=names, own=own)
    except Halt:
        faults = dict.fromkeys(names, "was not checked, because one kind never finished")
    checked = []
    for name in names:
        path = own.get(name) or Path(inspect.getfile(study.catalog.questions()[name].draw))
        found = [f"{path}: {name} {faults[name]}. Correct its draw."] if name in faults else []
        checked.append(VerifyResult("question", name, path, tuple(found)))
    return checked


def _days(study: Study, content: Content, exercises: Mapping[str, Path]) -> Iterator[VerifyResult]:
    known = {
        StepKind.DRILL: list(exercises),
        StepKind.PROBLEM: list(exercises),
        StepKind.EXPERIMENT: [
            *study.catalog.experiment_files,
            *map(content_id, content.experiments),
        ],
        StepKind.MILESTONE: list(study.catalog.milestones()),
        StepKind.QUESTIONS: list(study.catalog.questions()),
    }
    plans: dict[Path, PlanCheck] = {}
    for path, files in content.days.items():
        if files[0] not in plans:
            plans[files[0]] = PlanCheck(files, known)
        plan = plans[files[0]]
        yield VerifyResult("day", plan.id_of(path), path, _collected(plan.faults(path)))


def _taken(path: Path, root: Path, holders: Mapping[str, Path]) -> tuple[str, ...]:
    """Only what lies in the home competes for an id."""
    holder = holders.get(content_id(path), path)
    if path.parent == root.resolve() and holder.resolve() != path.resolve():
        return (f"{path}: the id {content_id(path)} is taken by {holder}. Rename it.",)
    return ()


def _collected(faults: Iterable[str]) -> tuple[str, ...]:
    """A check that cannot go on ends with the reason."""
    found: list[str] = []
    try:
        found.extend(faults)
    except EXPECTED as fault:
        found.append(explain(fault))
    return tuple(found)


def _naming(path: Path, message: str) -> str:
    return message if str(path) in message else f"{path}: {message}"


def _cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1

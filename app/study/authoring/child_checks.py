"""The checks that run content's own code. These run only in a child process."""

import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from drills.core.errors import BrokenContent
from drills.core.exercise import load_exercise
from drills.core.verdict import Halt, Verdict
lazy from algorithms.problem import load_problem
lazy from app.study.text import unknown
lazy from drills.core.bench import open_bench
lazy from drills.core.judge import grade
lazy from drills.core.trial import Target
lazy from drills.experiments.cells import ERROR
lazy from drills.experiments.definition import YOURS
lazy from drills.experiments.sweep import describe, run
lazy from drills.questions.catalog import kinds
lazy from drills.questions.own import own_kind
lazy from drills.questions.question import QuestionKind

SHAPE_SIZES = (16, 512)
EXPONENTIAL_SIZES = (4, 8)
QUESTION_SEEDS = 10


def try_exercise(
    folder: Path, sources: Sequence[tuple[str, bool]], progress: Callable[[Verdict], None]
) -> None:
    """Report a verdict for each source, hurried or not, and then try a problem's shapes."""
    for seed, (source, hurried) in enumerate(sources):
        try:
            progress(grade(folder, source, seed, hurried=hurried))
        except Halt as halt:
            progress(halt.verdict)
    try_shapes(folder)


def try_shapes(folder: Path) -> None:
    exercise = load_exercise(folder)
    if exercise.kind != "problem" or exercise.made:
        return
    problem, bench = load_problem(exercise), open_bench(folder, exercise.reference)
    for phrase, build in problem.shapes.items():
        shape = f'{folder / "shapes.py"}: "{phrase}"'
        for n in SHAPE_SIZES if problem.cases.usual_size >= SHAPE_SIZES[0] else EXPONENTIAL_SIZES:
            arguments = build(n)
            if not isinstance(arguments, tuple) or len(arguments) != len(exercise.parameters):
                raise BrokenContent(
                    f"{shape} must give a tuple: ({', '.join(exercise.parameters)},)."
                )
            if repr(arguments) != repr(build(n)):
                raise BrokenContent(f"{shape} differs from call to call. Seed its random numbers.")
            if raised := bench.run(Target(bench.contract, phrase, arguments, None)).outcome.raised:
                raise BrokenContent(
                    f"{shape} at n = {n} makes the reference raise {raised}. Keep it legal."
                )


def try_experiment(path: Path, exercises: Mapping[str, Path]) -> float:
    """Return the CPU seconds that it took."""
    started = time.process_time()
    _run_experiment(path, exercises)
    return time.process_time() - started


def _run_experiment(path: Path, exercises: Mapping[str, Path]) -> None:
    """Describe it and run it, with its drill's reference standing in for the learner."""
    brief = describe(path)
    if not brief.drill:
        run(path, {})
        return
    if brief.drill not in exercises:
        raise BrokenContent(
            f"{path}: {unknown('drill', brief.drill, exercises, 'Correct `drill`.')}"
        )
    drill = load_exercise(exercises[brief.drill])
    _, table = run(path, {}, drill.reference, drill.function)
    cells = [row.cells[YOURS] for row in table.rows]
    if all(cell.status == ERROR for cell in cells):
        raise BrokenContent(
            f"{path}: correct `yours`, which fails on the reference solution of {brief.drill}. "
            + " ".join(cells[0].warnings)
        )


def try_questions(names: Sequence[str], own: Mapping[str, Path]) -> dict[str, str]:
    """Return what is wrong with each kind of question that has a fault."""
    faults = {
        name: _question_fault(own_kind(own[name]) if name in own else kinds()[name])
        for name in names
    }
    return {name: fault for name, fault in faults.items() if fault}


def _question_fault(kind: QuestionKind) -> str:
    for seed in range(QUESTION_SEEDS):
        try:
            question = kind.ask(seed)
        except Exception as error:
            return f"cannot be posed with seed {seed} ({type(error).__name__}: {error})"
        if question.mark(question.answer).status != "right":
            return f"rejects its own answer, {question.answer}, with seed {seed}"
        for slip in question.slips:
            if question.mark(slip.answer).finding != slip.finding:
                return f"does not name the slip {slip.finding.code} with seed {seed}"
    return ""

"""Every problem folder keeps the same promises."""

import ast
import re
from itertools import chain

import pytest

from algorithms.author import Intervals, Numbers, Text
from algorithms.probes.diagnose import VOCABULARY
from algorithms.problem import load_problem
from algorithms.specs.groups import MOST_ITEMS
from algorithms.specs.typed import read_input
from drills.core.exercise import load_exercise, read_vocabulary
from drills.core.judge import grade, try_input
from tests.algorithms.folders import PROBLEMS, TEMPLATE
from tests.content import each, folder_of

GRADED = ("reverse-list", "rotate-matrix", "level-order", "course-schedule", "lru-cache")


@pytest.fixture(params=[*PROBLEMS, TEMPLATE], ids=lambda folder: folder.name)
def exercise(request):
    return load_exercise(request.param)


def test_the_folder_is_complete(exercise):
    assert exercise.kind == "problem"
    assert exercise.minutes == {"easy": 15, "medium": 30, "hard": 45}[exercise.difficulty]
    assert exercise.best.startswith("O(")
    assert 2 <= len(exercise.hints) <= 3
    assert exercise.topics
    assert exercise.function in exercise.statement
    assert exercise.explanation.strip()
    assert len(exercise.known_wrong) >= 4
    assert len(exercise.known_right) >= 2
    assert any("class " in source for source in exercise.known_right)
    assert {wrong.mistake for wrong in exercise.known_wrong} <= read_vocabulary(VOCABULARY).keys()


@pytest.mark.parametrize("name", each(GRADED, quick=GRADED[:3]))
def test_each_solution_gets_its_verdict(name):
    """A sample. `dailygrad verify` does this for every problem."""
    exercise = load_exercise(folder_of(name.replace("-", "_")))
    unwritten = grade(exercise.folder, exercise.starter, seed=0)
    assert (unwritten.status, unwritten.findings) == ("fail", ())
    for seed, source in enumerate([exercise.reference, *exercise.known_right]):
        assert grade(exercise.folder, source, seed).passed, source
    for seed, wrong in enumerate(exercise.known_wrong):
        verdict = grade(exercise.folder, wrong.source, seed)
        assert [finding.code for finding in verdict.findings[:1]] == [wrong.mistake], wrong.source
        assert not try_input(exercise.folder, wrong.source, verdict.example.replay).passed


def test_inputs_at_the_limits_reach_full_length(exercise):
    cases = load_problem(exercise).cases
    sizes = list(map(cases.size, chain(cases.limits, cases.extremes(MOST_ITEMS))))
    assert sizes
    if isinstance(first := cases.kinds[0], Intervals | Numbers | Text):
        assert max(sizes) >= min(first.longest or MOST_ITEMS, MOST_ITEMS) // 2


def test_shapes_give_the_same_legal_input_each_time(exercise):
    problem = load_problem(exercise)
    for phrase, build in problem.shapes.items():
        # A shape may outgrow a limit on size, since growth shows only on large inputs.
        fault = problem.cases.fault(build(8))
        assert fault is None or "rows and" in fault, phrase
        assert build(100) == build(100), phrase


def test_the_statements_examples_can_be_pasted_and_are_right(exercise):
    pattern = rf"^({exercise.function}\([^#]*\))\s+# ([^:\n]*)"
    examples = re.findall(pattern, exercise.statement, re.MULTILINE)
    assert examples
    cases = load_problem(exercise).cases
    for call, answer in examples:
        assert try_input(exercise.folder, exercise.reference, call).passed
        arguments = read_input(exercise, cases, call)
        assert not cases.difference(ast.literal_eval(answer), cases.answer(arguments), arguments), (
            call
        )

"""Every problem folder keeps the same promises."""

import ast
import re

import pytest

from algorithms.judge import VOCABULARY, grade, try_input
from algorithms.problem import load_problem
from algorithms.specs.cases import length
from algorithms.specs.groups import MOST_ITEMS
from drills.core.exercise import load_exercise, read_vocabulary
from tests.algorithms.folders import PROBLEMS, TEMPLATE


@pytest.fixture(params=[*PROBLEMS, TEMPLATE], ids=lambda folder: folder.name)
def exercise(request):
    return load_exercise(request.param)


def test_the_folder_is_complete(exercise):
    assert exercise.kind == "problem"
    assert exercise.minutes == {"easy": 15, "medium": 30}[exercise.difficulty]
    assert exercise.best.startswith("O(")
    assert 2 <= len(exercise.hints) <= 3
    assert exercise.topics
    assert exercise.function in exercise.statement
    assert exercise.explanation.strip()
    assert len(exercise.known_wrong) >= 3
    assert len(exercise.known_right) >= 2
    assert any("class " in source for source in exercise.known_right)
    assert {wrong.mistake for wrong in exercise.known_wrong} <= read_vocabulary(VOCABULARY).keys()


def test_the_starter_fails_and_names_no_mistake(exercise):
    verdict = grade(exercise.folder, exercise.starter, seed=0)
    assert (verdict.status, verdict.findings) == ("fail", ())


def test_right_solutions_pass(exercise):
    for seed, source in enumerate([exercise.reference, *exercise.known_right]):
        verdict = grade(exercise.folder, source, seed)
        assert verdict.passed, (source, verdict.example)


def test_each_known_wrong_solution_gets_its_own_code(exercise):
    for seed, wrong in enumerate(exercise.known_wrong):
        verdict = grade(exercise.folder, wrong.source, seed)
        assert [finding.code for finding in verdict.findings[:1]] == [wrong.mistake], wrong.source
        if wrong.mistake != "stale-state":
            assert not try_input(exercise.folder, wrong.source, verdict.example.replay).passed


def test_inputs_at_the_limits_reach_full_length(exercise):
    extremes = load_problem(exercise).cases.extremes(MOST_ITEMS)
    assert max(map(length, extremes)) == MOST_ITEMS


def test_shapes_give_the_same_legal_input_each_time(exercise):
    problem = load_problem(exercise)
    for phrase, build in problem.shapes.items():
        for n in (16, 100):
            assert problem.cases.fault(build(n)) is None, phrase
            assert build(n) == build(n), phrase


def test_the_statements_examples_can_be_pasted_and_are_right(exercise):
    pattern = rf"^({exercise.function}\([^#]*\))\s+# ([^:\n]*)"
    examples = re.findall(pattern, exercise.statement, re.MULTILINE)
    assert examples
    for call, answer in examples:
        verdict = try_input(exercise.folder, exercise.reference, call)
        assert ast.literal_eval(verdict.example.expected) == ast.literal_eval(answer), call

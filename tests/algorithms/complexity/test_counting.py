"""The rewrite and the cost rules, on every labelled solution, in this process."""

import sys
import tomllib
from pathlib import Path

import numpy as np
import pytest

from algorithms.complexity.counting import Ladder, StepCounter
from algorithms.complexity.instrument import HOOK, instrumented
from algorithms.complexity.meter import Site
from algorithms.leetcode import load
from algorithms.problem import load_problem
from drills.core.exercise import load_exercise
from tests.content import folder_of

LABELLED = sorted((Path(__file__).parents[2] / "benchmarks/cases/complexity").glob("*.toml"))
# No rule covers this one; the clock catches it.
UNSEEN = {"slice-objects"}


@pytest.fixture(autouse=True)
def recursion_limit():
    limit = sys.getrecursionlimit()
    yield
    sys.setrecursionlimit(limit)


def labelled(path):
    exercise = load_exercise(folder_of(path.stem.replace("-", "_")))
    return exercise, tomllib.loads(path.read_text(encoding="utf-8"))["case"]


@pytest.mark.parametrize("path", LABELLED, ids=lambda path: path.stem)
def test_the_rewrite_keeps_every_result(path):
    exercise, cases = labelled(path)
    for case in cases:
        source, lines = instrumented(case["source"])
        plain = load(exercise, case["source"]).function
        metered = load(exercise, source, {HOOK: [Site() for _ in lines]}).function
        for build in load_problem(exercise).shapes.values():
            assert np.array_equal(metered(*build(12)), plain(*build(12))), case["name"]


def test_counting_finds_each_label():
    exercise, cases = labelled(LABELLED[0].with_stem("running-sum"))
    shapes = load_problem(exercise).shapes.items()
    for case in cases:
        counter, found = StepCounter(exercise, case["source"]), set()
        for shape, build in shapes:
            counter.climb(ladder := Ladder(shape), build)
            found.add(ladder.leader()[0])
        assert case["complexity"] in found or case["name"] in UNSEEN, case["name"]


def run_metered(source):
    rewritten, lines = instrumented(source)
    return load(
        load_exercise(folder_of("running_sum")), rewritten, {HOOK: [Site() for _ in lines]}
    ).function([1, 0])


def test_an_augmented_assignment_evaluates_its_target_once():
    source = (
        "def running_sum(order):\n xs = [[0], [0]]\n xs[order.pop()][:1] += [5]\n return order, xs"
    )
    assert run_metered(source) == ([1], [[0, 5], [0]])


def test_a_print_keeps_its_side_effects():
    assert run_metered("def running_sum(xs):\n print(xs.pop(), sum(xs))\n return xs") == [1]

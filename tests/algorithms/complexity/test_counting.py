"""The rewrite and the cost rules, on every labelled solution, in this process."""

import sys
import tomllib
from pathlib import Path

import numpy as np
import pytest

import algorithms
from algorithms.complexity.counting import Ladder, StepCounter
from algorithms.complexity.instrument import HOOK, instrumented
from algorithms.complexity.meter import Site
from algorithms.leetcode import load
from algorithms.problem import load_problem
from drills.harness.exercise import load_exercise

EXERCISES = Path(algorithms.__file__).parent / "exercises"
LABELLED = sorted((Path(__file__).parents[2] / "benchmarks/cases/complexity").glob("*.toml"))
# What counting cannot see. The clock catches the first; docs/complexity.md explains the second.
UNSEEN = {"slice-objects", "blocks-of-64-in-one-loop"}


@pytest.fixture(autouse=True)
def recursion_limit():
    limit = sys.getrecursionlimit()
    yield
    sys.setrecursionlimit(limit)


def labelled(path):
    exercise = load_exercise(EXERCISES / path.stem.replace("-", "_"))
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


@pytest.mark.parametrize("stem", ["running-sum", "range-sum"])
def test_counting_on_the_first_two_shapes_finds_the_label(stem):
    exercise, cases = labelled(LABELLED[0].with_stem(stem))
    shapes = list(load_problem(exercise).shapes.items())[:2]
    for case in cases:
        counter, found = StepCounter(exercise, case["source"]), set()
        for shape, build in shapes:
            counter.climb(ladder := Ladder(shape), build)
            found.add(ladder.leader()[0])
        assert case["complexity"] in found or case["name"] in UNSEEN, case["name"]


def test_an_augmented_assignment_evaluates_its_target_once():
    source, lines = instrumented("order = [1, 0]\nxs = [[0], [0]]\nxs[order.pop()][:1] += [5]")
    names = {HOOK: [Site() for _ in lines]}
    exec(source, names)
    assert (names["order"], names["xs"]) == ([1], [[0, 5], [0]])


def test_a_print_keeps_its_side_effects():
    source, lines = instrumented("xs = [1, 2]\nprint(xs.pop(), sum(xs))")
    names = {HOOK: [Site() for _ in lines]}
    exec(source, names)
    assert names["xs"] == [1]

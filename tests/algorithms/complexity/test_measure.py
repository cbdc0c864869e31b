"""The whole measurement, in a real child process."""

import shutil
import textwrap

import pytest

from drills.core.errors import BrokenContent
from drills.core.exercise import load_exercise
from drills.core.runner import Runner
from tests.content import folder_of

RUNNING_SUM = folder_of("running_sum")


def measured(source, folder=RUNNING_SUM, progress=None, seconds=40):
    with Runner() as runner:
        task = "algorithms.complexity.measure:measure"
        return runner.run(
            task, folder=folder, source=source, progress=progress, seconds=seconds, limit=50
        )


def running_sum_after(work, top=""):
    body = textwrap.indent(work, "    ")
    return f"{top}\ndef running_sum(nums):\n{body}\n    return list(accumulate(nums))\n"


def test_a_reference_gets_its_best_class_with_curves_and_progress():
    exercise, shares = load_exercise(folder_of("merge_intervals")), []
    result = measured(exercise.reference, exercise.folder, shares.append)
    assert (result.growth, result.basis) == ("O(n log n)", "counted steps")
    assert result.curves[0].shape == result.shape
    assert all(n > 0 and cost > 0 for curve in result.curves for n, cost in curve.points)
    assert shares == sorted(shares)
    assert shares[0] >= 0 and shares[-1] == 1


def test_the_slow_shape_and_line_are_named_alike_on_every_run():
    source = "def subarray_sum(nums, k):\n    seen = []\n    for total in accumulate(nums):\n"
    source += "        insort(seen, total * (k < 0))\n"
    first, second = (measured(source, folder_of("subarray_sum")) for _ in range(2))
    assert first == second
    assert (first.growth, first.shape) == ("O(n^2)", "negative values")
    assert "line 4: insort(seen, total * (k < 0))" in first.note


@pytest.mark.parametrize(
    ("work", "growth"),
    [
        ("for mask in range(2 ** len(nums)): pass", "O(2^n)"),
        ("for order in permutations(nums): pass", "O(n!)"),
        ("go = lambda i: i and go(i - 1)\ngo(len(nums))", "O(n)"),
        ("table = [[0] * len(nums) for _ in nums]", "O(n^2)"),
        ("for _ in range(100_000): pass", "O(n)"),
        ("while len(nums) > 300:\n    try: nums[:]\n    except BaseException: pass", "O(n)"),
    ],
    ids=["subsets", "orders", "deep", "square", "fixed-table", "endless-when-long"],
)
def test_awkward_solutions(work, growth):
    assert measured(running_sum_after(work)).growth == growth


def test_a_cache_from_a_smaller_run_hides_nothing():
    top = "@cache\ndef slow(i):\n    return sum(range(i))"
    result = measured(running_sum_after("list(map(slow, range(len(nums))))", top))
    assert result.growth == "O(n^2)"
    assert result.curves[0].points[-1] == result.curves[1].points[-1]


def test_it_says_what_it_can_when_long_input_raises():
    result = measured(running_sum_after("assert len(nums) <= 200"))
    assert result.growth == "O(n)"
    assert "n = 128 it stopped with AssertionError" in result.note


def test_cost_that_follows_the_values_is_pointed_out():
    assert "values themselves" in measured(running_sum_after("[0] * max(nums) * 50")).note


def test_the_clock_sees_what_no_rule_knows():
    result = measured(running_sum_after("for _ in nums: json.dumps(nums)"))
    assert (result.growth, result.basis) == ("O(n^2)", "CPU time")


def test_a_solution_that_waits_for_ever_gets_could_not_tell():
    result = measured(running_sum_after("time.sleep(600)", "import time"), seconds=0.2)
    assert result.growth is None
    assert "too slowly" in result.note


def test_a_broken_shape_is_blamed_on_its_file(tmp_path):
    folder = shutil.copytree(RUNNING_SUM, tmp_path / "running_sum")
    (folder / "shapes.py").write_text('SHAPES = {"anything": lambda n: (1 / 0,)}')
    with pytest.raises(BrokenContent, match=r"shapes\.py, line 1"):
        measured(running_sum_after("pass"), folder)

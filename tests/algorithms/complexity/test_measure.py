"""The whole measurement, in a real child process."""

import shutil
import textwrap
import tomllib

import pytest

from drills.core.errors import BrokenContent
from drills.core.exercise import load_exercise
from drills.core.runner import Runner
from tests.benchmarks import growth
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
    ("work", "wanted"),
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
def test_awkward_solutions(work, wanted):
    assert measured(running_sum_after(work), seconds=1.5).growth == wanted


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
    result = measured(
        running_sum_after(
            "for _ in nums: pickle.dump({0: nums}, io.BytesIO())", "import io, pickle"
        )
    )
    assert (result.growth, result.basis) == ("O(n^2)", "CPU time")


def test_a_solution_that_waits_for_ever_gets_could_not_tell():
    result = measured(running_sum_after("time.sleep(600)", "import time"), seconds=0.2)
    assert result.growth is None
    assert "too slowly" in result.note
    assert not result.is_fast_enough("O(n)")


def test_a_shape_too_slow_to_measure_shows_nothing_about_speed():
    work = "if min(nums) > 0 and len(nums) > 4: time.sleep(600)"
    result = measured(running_sum_after(work, "import time"), seconds=0.5)
    assert (result.growth, result.partial) == ("O(n)", True)
    assert not result.is_fast_enough("O(n)")


@pytest.mark.parametrize(
    ("problem", "name"),
    [
        ("most-frequent", "heap"),
        ("common-subsequence", "shorter-row"),
        ("tree-depth", "stack"),
        ("inorder-walk", "concatenate"),
        ("course-schedule", "kahn"),
        ("kth-largest-stream", "heap"),
        ("binary-search", "recursion"),
        ("climbing-stairs", "naive"),
        ("subsets", "backtrack"),
    ],
)
def test_each_kind_of_problem_gets_its_classes_and_formulas(tmp_path, problem, name):
    cases = tomllib.loads((growth.CASES / "tuning.toml").read_text("utf-8"))[problem]
    case = next(case for case in cases if case["name"] == name)
    result = measured(case["source"], growth.write_problem(tmp_path, problem))
    for label in growth.FIELDS.keys() & case.keys():
        assert getattr(result, growth.FIELDS[label]) == case[label]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("", "", ""),
        ('best = "O(n + q)"', 'best = "O(n*q)"', "measures only O(n + q)"),
        ('best_space = "O(n)"', 'best_space = "O(1)"', "the reference measures O(n)"),
        ('best = "O(n + q)"', 'best = "O(n + k)"', "uses k, which is not in SIZES"),
    ],
)
def test_verify_holds_a_reference_to_its_stated_best(tmp_path, old, new, fault):
    folder = shutil.copytree(folder_of("range_sum"), tmp_path / "range_sum")
    manifest = folder / "exercise.toml"
    manifest.write_text(manifest.read_text("utf-8").replace(old, new), "utf-8")
    with Runner() as runner:
        task = "algorithms.complexity.verify:reference_faults"
        faults = runner.run(task, limit=50, folder=folder)
    assert [fault in found for found in faults] == [True] * bool(fault)


def test_a_broken_shape_is_blamed_on_its_file(tmp_path):
    folder = shutil.copytree(RUNNING_SUM, tmp_path / "running_sum")
    (folder / "shapes.py").write_text('SHAPES = {"anything": lambda n: (1 / 0,)}')
    with pytest.raises(BrokenContent, match=r"shapes\.py, line 1"):
        measured(running_sum_after("pass"), folder)


def test_a_deep_copy_of_a_graph_costs_its_nodes_and_edges():
    found = measured("def clone_graph(node): return deepcopy(node)", folder_of("clone_graph"))
    assert found.formula == "O(V + E)"


def test_a_transpose_with_zip_pays_for_every_cell():
    source = running_sum_after("list(zip(*[nums] * len(nums)))")
    assert measured(source, folder_of("running_sum")).growth == "O(n^2)"

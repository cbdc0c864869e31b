import shutil

import pytest

from drills.core.errors import BrokenContent, Refused
from drills.core.exercise import load_exercise
from drills.core.judge import grade, try_input
from drills.core.verdict import Halt
from tests.algorithms.folders import INSERT, MERGE, RANGE_SUM, RUNNING_SUM, SUBARRAY, TEMPLATE
from tests.content import folder_of

MERGER = load_exercise(MERGE).reference


def running(body):
    return f"def running_sum(nums):\n    {body}"


def marked(example):
    return [example.got[start:end] for start, end in example.marks]


def test_an_untouched_starter_fails_in_a_child_and_files_nothing(judge_runner):
    starter = load_exercise(MERGE).starter
    verdict = judge_runner.run("drills.core.judge:grade", folder=MERGE, source=starter, seed=1)
    assert (verdict.status, verdict.findings, verdict.groups_passed) == ("fail", (), 0)


def test_intervals_with_one_start_merge():
    assert try_input(MERGE, MERGER, "[[0,2],[0,3]]").example.got == "[[0, 3]]"
    keeps_first = MERGER.replace("sorted(intervals)", "sorted(dict(intervals[::-1]).items())")
    assert grade(MERGE, keeps_first, 0).findings[0].code == "duplicates"


def test_intervals_of_no_length_count():
    assert try_input(MERGE, MERGER, str([[1, 1]] * 50 + [[2, 2]])).example.got == "[[1, 1], [2, 2]]"
    drops_them = MERGER.replace("sorted(intervals)", "sorted(p for p in intervals if p[0] < p[1])")
    assert grade(MERGE, drops_them, 0).findings[0].code == "zero-value"


@pytest.mark.parametrize(
    "body",
    [
        "return tuple(accumulate(nums))",
        "return deque(accumulate(nums))",
        "import array; return array.array('q', accumulate(nums))",
        "import numpy; return numpy.cumsum(nums)",
        "import numpy; return list(numpy.cumsum(nums))",
        "nums[:] = accumulate(nums); return nums",
    ],
)
def test_other_sequences_pass_for_lists(body):
    assert grade(RUNNING_SUM, running(body), 0).passed


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("pass", "None"),
        ("yield from accumulate(nums)", "an iterator"),
        ("return 10**5000", "a huge number"),
        ("out = []; out.append(out); return out", "a list holding a list"),
    ],
)
def test_a_result_of_another_type_is_named(body, named):
    verdict = grade(RUNNING_SUM, running(body), 0)
    assert verdict.findings[0].code == "wrong-return"
    assert f"returned {named}" in verdict.summary


@pytest.mark.parametrize(
    "source",
    [
        "def runningSum(nums): return list(accumulate(nums))",
        "class Solution:\n    def running_sum(self, xs): return list(itertools.accumulate(xs))",
        "class Solution:\n    def __init__(self): self.out = []\n"
        "    def runningSum(self, nums: List[int]):\n"
        "        self.out += accumulate(nums)\n        return self.out",
        running("raise NotImplementedError\n")
        + "class Solution:\n    def runningSum(self, nums): return list(accumulate(nums))",
    ],
    ids=["bare", "our-name", "new-instance", "below-the-starter"],
)
def test_leetcode_forms_pass(source):
    assert grade(RUNNING_SUM, source, 0).passed


def test_an_imported_merge_is_not_taken_for_the_learners():
    with pytest.raises(Halt) as halt:
        grade(MERGE, "from heapq import *", 0)
    assert "no function named merge_intervals" in halt.value.verdict.summary


def test_a_replay_is_tried_and_unusable_ones_are_skipped():
    source = running("return [] if nums == [77, 78] else list(accumulate(nums))")
    assert grade(RUNNING_SUM, source, 0, ["nums=[1,", "'text'", "1, 2"]).passed
    assert grade(RUNNING_SUM, source, 0, ["nums=[77, 78]"]).example.replay == "nums=[77, 78]"


@pytest.mark.slow
def test_a_hang_is_a_timeout_with_its_reason(judge_runner):
    source = running("while 0 in nums: pass\n    return list(accumulate(nums))")
    verdict = judge_runner.run(
        "drills.core.judge:grade", patient=True, folder=RUNNING_SUM, source=source, seed=0
    )
    assert (verdict.status, verdict.findings[0].code) == ("timeout", "zero-value")
    assert verdict.example.raised.line == 2


def test_own_input_marks_the_items_that_differ(judge_runner):
    source = running("print('[/]'); return [1, 30, 6, 7]")
    task = "drills.core.judge:try_input"
    verdict = judge_runner.run(task, folder=RUNNING_SUM, source=source, text="[1, 2, 3]")
    assert (verdict.status, verdict.example.expected) == ("fail", "[1, 3, 6]")
    assert (marked(verdict.example), verdict.example.printed) == (["30", "7"], "[/]\n")


def test_a_free_order_is_not_marked():
    source = "def merge(_): return [(8, 9), (4, 5), (1, 2)]"
    assert marked(try_input(MERGE, source, "[[1, 2], [8, 9]]").example) == ["[4, 5]"]


@pytest.mark.parametrize(
    ("folder", "text", "cause"),
    [
        (MERGE, "[[3, 1]]", "start ≤ end"),
        (MERGE, "[1, 3]", r"list of \[start, end\]"),
        (INSERT, "[[4, 5], [1, 2]], [0, 0]", "be sorted"),
        (RANGE_SUM, "[1, 2], [[0, 2]]", "positions that exist"),
        (SUBARRAY, "nums = [1.5], k = 1", "whole numbers"),
        (SUBARRAY, "[1], true", "k must be a whole number"),
        (RUNNING_SUM, str([1] * 1001), "limit of 1,000 items"),
    ],
    ids=range(7),
)
def test_own_input_outside_the_contract_is_refused(folder, text, cause):
    with pytest.raises(Refused, match=cause):
        try_input(folder, load_exercise(folder).reference, text)


@pytest.mark.parametrize(
    ("old", "new", "repair"),
    [
        ("CASES =", "OTHER =", "set CASES"),
        ('"nums": Numbers()', '"nums": Numbers', "a kind, such as"),
        ("([4, 1, 7],)", "[4, 1, 7]", "as a tuple"),
        ("[4, 1, 7]", "[0.5]", "breaks the contract"),
    ],
)
def test_a_faulty_cases_file_is_named_with_its_repair(tmp_path, old, new, repair):
    folder = shutil.copytree(TEMPLATE, tmp_path / "mine")
    cases = folder / "cases.py"
    cases.write_text(cases.read_text().replace(old, new))
    with pytest.raises(BrokenContent, match=f"cases.py: .*{repair}"):
        grade(folder, load_exercise(folder).reference, 0)


@pytest.mark.parametrize(
    ("name", "text", "replay"),
    [
        ("best_split", "010011", "bits='010011'"),
        ("best_split", 'Input: s = "01"', "bits='01'"),
        ("best_split", 'best_split("000")\n# 2: "00" and "0"', "bits='000'"),
        ("longest_affordable", "queries = [3], nums = [1]", "prices=[1], budgets=[3]"),
    ],
)
def test_own_input_is_read_as_people_paste_it(name, text, replay):
    folder = folder_of(name)
    assert try_input(folder, load_exercise(folder).reference, text).example.replay == replay


def altered(name, result):
    """The reference, with its answer `r` passed through an expression."""
    exercise = load_exercise(folder_of(name))
    wrapper = f"inner = {name}\ndef {name}(*a):\n    r = inner(*deepcopy(a))\n    return {result}"
    return exercise.folder, f"{exercise.reference}\n{wrapper}"


@pytest.mark.parametrize(
    ("name", "result"),
    [
        ("balanced_subarray", "min(r, 199)"),
        ("best_split", "min(r, 199)"),
        ("car_pooling", "inner(a[0], min(a[1], 19_999))"),
        ("car_pooling", "r or a[1] >= 19_999"),
        ("fewest_arrows", "min(r, 199)"),
        ("highest_altitude", "min(r, 19_999)"),
        ("longest_affordable", "[min(count, 199) for count in r]"),
        ("max_average_window", "max(r, -1_999_000 / a[1])"),
        ("meeting_rooms", "min(r, 199)"),
        ("min_start_value", "min(r, 20_000)"),
        ("non_overlapping_intervals", "min(r, 198)"),
        ("partition_labels", "[min(size, 199) for size in r]"),
        ("pivot_index", "min(r, 198)"),
        ("product_except_self", "[min(product, 2 * 10**9) for product in r]"),
        ("range_sum", "[min(total, 199_999_999) for total in r]"),
        ("range_sum_2d", "[max(total, -1_999_999) for total in r]"),
        ("running_sum", "[max(total, -199_999_999) for total in r]"),
        ("subarray_sum", "min(r, 20_099)"),
        ("subarrays_divisible", "min(r, 20_099)"),
        ("summary_ranges", "r[:199]"),
        ("total_covered_time", "min(r, 109_999)"),
    ],
)
def test_a_limit_just_short_of_the_statements_is_caught(name, result):
    assert grade(*altered(name, result), 0).status == "fail"


def test_a_replay_may_be_long():
    assert not grade(*altered("highest_altitude", "r + (r == 77 * 200)"), 0, ["[77] * 200"]).passed


@pytest.mark.parametrize("real", ["fractions.Fraction", "decimal.Decimal", "numpy.longdouble"])
def test_any_real_number_passes_for_a_float(real):
    folder, source = altered("max_average_window", f"{real}(r)")
    assert grade(folder, f"import decimal, fractions, numpy\n{source}", 0).passed


@pytest.mark.parametrize("unreal", ["Decimal('sNaN')", "Fraction(10**400)", "complex(r, 1)"])
def test_a_number_that_no_float_can_hold_fails(unreal):
    folder, source = altered("max_average_window", unreal)
    imports = "from decimal import Decimal\nfrom fractions import Fraction\n"
    assert grade(folder, imports + source, 0).status == "fail"


@pytest.mark.parametrize(
    ("name", "result", "title"),
    [
        ("max_average_window", "round(r, 4)", "few decimals"),
        ("max_average_window", "int(r * 1000) / 1000", "few decimals"),
        ("max_average_window", "max(r, -10_001 / a[1])", "Only large"),
        ("merge_intervals", "sorted(a[0])", "input comes back"),
    ],
)
def test_the_words_fit_the_fault(name, result, title):
    assert title in grade(*altered(name, result), 0).findings[0].title


def test_a_failure_at_the_limits_is_shown_on_a_short_input_where_there_is_one():
    verdict = grade(*altered("car_pooling", "inner(a[0], min(a[1], 1000))"), 0)
    assert "Only large" in verdict.findings[0].title
    assert verdict.example.replay.count("[") <= 21


def test_a_long_run_is_shown_briefly_and_can_be_typed_back_in():
    folder, source = altered("min_start_value", "min(r, 10_000)")
    ((_, shown),) = grade(folder, source, 0).example.arguments
    assert shown == "[-100] * 100"
    assert try_input(folder, source, f"nums = {shown} + [5]").example.expected == "10001"
    with pytest.raises(Refused, match="limit of 100,000 characters"):
        try_input(folder, source, "[0] * 10000000000")

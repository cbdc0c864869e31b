"""The probes on their own: no known wrong solution is there to match."""

import json
import shutil

import pytest

from drills.core.exercise import load_exercise
from drills.core.judge import grade
from tests.algorithms.folders import INSERT, MERGE, RANGE_SUM, ROOMS, RUNNING_SUM, SUBARRAY
from tests.content import folder_of

PIVOT, START, TRIPLES, YEAR = (
    folder_of(name) for name in ("pivot_index", "min_start_value", "three_sum", "busiest_year")
)
CARS, LEVELS = folder_of("car_pooling"), folder_of("level_order")


@pytest.fixture
def judged(tmp_path):
    def judge(folder, old, new):
        bare = shutil.copytree(folder, tmp_path / folder.name, dirs_exist_ok=True)
        (bare / "solutions.toml").unlink()
        reference = load_exercise(bare).reference
        assert old in reference
        return grade(bare, reference.replace(old, new), seed=3)

    return judge


@pytest.mark.parametrize(
    ("code", "folder", "old", "new"),
    [
        ("single-element", RUNNING_SUM, "return totals", "return totals * (len(nums) > 1)"),
        ("duplicates", ROOMS, "starts + ends", "set(starts + ends)"),
        ("off-by-one", RANGE_SUM, "right + 1", "right"),
        ("off-by-one", RANGE_SUM, "before[left]", "before[left if left > 1 else 0]"),
        ("off-by-one", INSERT, "*after]", "*after[1:]]"),
        ("sort-key", MERGE, "sorted(intervals)", "sorted(intervals, key=lambda p: p[1])"),
        ("unsorted", MERGE, "sorted(intervals)", "intervals"),
        ("unsorted", INSERT, "[low, high], *after", "*after, [low, high]"),
        ("touching-ends", MERGE, "<=", "<"),
        ("nested-interval", MERGE, "max(blocks[-1][1], end)", "end"),
        ("dropped-last", SUBARRAY, "in nums", "in nums[:-1]"),
        ("negatives", RUNNING_SUM, "+= value", "+= abs(value)"),
        ("zero-value", SUBARRAY, "in nums", "in filter(None, nums)"),
        ("stale-state", RANGE_SUM, "before[left]", "before[queries[0][0]]"),
        ("wrong-return", MERGE, "return blocks", "return len(blocks)"),
        ("wrong-value", SUBARRAY, "total - k", "k - total"),
    ],
)
def test_the_reason_is_found_by_behaviour(judged, code, folder, old, new):
    assert [finding.code for finding in judged(folder, old, new).findings] == [code]


def test_the_example_is_small_and_shows_the_reason(judged):
    example = judged(RUNNING_SUM, "+= value", "+= abs(value)").example
    nums = json.loads(dict(example.arguments)["nums"])
    assert sorted(map(abs, nums)) == [1, 2]
    assert min(nums) < 0


def test_an_edge_is_not_blamed_when_ordinary_inputs_fail_too(judged):
    verdict = judged(RUNNING_SUM, "return totals", "return [0, *totals]")
    assert [finding.code for finding in verdict.findings] == ["off-by-one"]
    assert verdict.example.replay != "nums=[]"


def test_a_lone_empty_failure_says_whether_leetcode_would_try_it(judged):
    assert "LeetCode would not" in judged(RUNNING_SUM, "= 0", "= 0 * nums[0]").notes[0]
    assert judged(INSERT, "= [], []", "= [], [intervals[0]][:0]").notes == (
        "Only empty input fails.",
    )


def test_state_between_calls_is_shown_with_the_earlier_call(judged):
    verdict = judged(RUNNING_SUM, "totals = []", "totals = vars(running_sum).setdefault('x', [])")
    assert verdict.findings[0].code == "stale-state"
    assert "wrong after running_sum([" in verdict.notes[0]


def test_a_misspelt_name_is_no_misconception(judged):
    verdict = judged(RUNNING_SUM, "return totals", "return totlas")
    assert (verdict.status, verdict.findings) == ("fail", ())
    assert verdict.example.raised.code == "return totlas"


@pytest.mark.parametrize("cap", ["min(most, 150)", "most * (max(starts, default=[0])[0] < 5000)"])
def test_a_fault_that_needs_a_long_input_or_large_values_is_caught(judged, cap):
    assert judged(ROOMS, "return most", f"return {cap}").status == "fail"


@pytest.mark.parametrize(
    ("code", "title", "folder", "old", "new"),
    [
        ("wrong-return", "second turn", RUNNING_SUM, "    return totals", "        return totals"),
        ("wrong-return", "second turn", PIVOT, "    return -1", "        return -1"),
        ("wrong-return", "Nothing is returned", RUNNING_SUM, "return totals", "print(totals)"),
        ("wrong-return", "another type", ROOMS, "return most", "return str(most)"),
        ("off-by-one", "past the end", RUNNING_SUM, "return totals", "return totals[len(nums)]"),
        (
            "off-by-one",
            "past the end",
            YEAR,
            "    return ",
            "    [[0] * 2050][0][max(d for _, d in lives)]\n    return ",
        ),
        ("off-by-one", "at a tie", CARS, "<= capacity", "< capacity"),
        (
            "sort-key",
            "other direction",
            MERGE,
            "sorted(intervals)",
            "sorted(intervals, reverse=True)",
        ),
        (
            "visit-order",
            "wrong order",
            LEVELS,
            "levels.append(values)",
            "levels.append(values[::-1])",
        ),
        ("level-boundary", "level ends", LEVELS, "range(len(queue))", "range(1)"),
        ("zero-value", "0 as false", LEVELS, "if node.left:", "if node.left and node.left.val:"),
        ("negatives", "Only large", START, "return 1 - lowest", "return min(1 - lowest, 5000)"),
    ],
)
def test_a_symptom_common_to_all_problems_has_its_own_words(judged, code, title, folder, old, new):
    lead = judged(folder, old, new).findings[0]
    assert lead.code == code
    assert title in lead.title


@pytest.mark.parametrize(
    ("slip", "cause"),
    [("furthest(end)", ""), ("end(1)", "hides the function"), ("end + '1'", "do not mix")],
)
def test_a_slip_in_a_rare_branch_is_no_misconception(judged, slip, cause):
    verdict = judged(MERGE, "max(blocks[-1][1], end)", slip)
    assert (verdict.status, verdict.findings) == ("fail", ())
    assert cause in "".join(verdict.notes)


@pytest.mark.parametrize(
    ("chance", "folder", "old", "new"),
    [
        ("unsorted", PIVOT, "left == right", "left == (total - value) // 2"),
        (
            "dropped-last",
            TRIPLES,
            "    return triples",
            "    return triples * (len(set(nums)) > 1)",
        ),
    ],
)
def test_a_likeness_by_chance_is_not_named(judged, chance, folder, old, new):
    assert judged(folder, old, new).findings[0].code != chance


def test_a_known_solution_lends_its_own_words():
    exercise = load_exercise(folder_of("car_pooling"))
    worded = [
        wrong for wrong in exercise.known_wrong if wrong.mistake == "wrong-approach" and wrong.title
    ]
    assert len(worded) > 1
    for wrong in worded:
        assert grade(exercise.folder, wrong.source, 0).findings[0].title == wrong.title


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("its position", "return [nums.index(n) for n in sorted(nums)]"),
        ("taken again", "return [min(nums) for _ in nums]"),
        ("shrinks", "return shrink(nums)"),
    ],
)
def test_a_beginners_fault_is_named_with_no_known_solution(own_problem, title, body):
    cases = 'CASES = Cases({"nums": Numbers(unique=True)}, sorted)'
    shrink = "def shrink(xs):\n    for i in range(len(xs)):\n        xs.pop(i)\n    return xs\n"
    folder = own_problem("f", "nums", cases, "")
    assert title in grade(folder, f"{shrink}def f(nums): {body}", 0).findings[0].title


@pytest.mark.slow
def test_an_endless_loop_is_matched_with_the_known_solution_that_hangs_alike():
    search = load_exercise(folder_of("binary_search"))
    verdict = grade(search.folder, search.reference.replace("middle + 1", "middle"), seed=3)
    assert [(f.code, f.title) for f in verdict.findings] == [
        ("search-bounds", "The range stops shrinking")
    ]

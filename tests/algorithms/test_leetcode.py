"""Code that LeetCode accepts passes here, however it was pasted."""

import pytest

from algorithms.author import TreeNode
from drills.core.exercise import load_exercise
from drills.core.judge import grade, try_input
from tests.algorithms.folders import MERGE, ROOMS, RUNNING_SUM
from tests.content import folder_of

REVERSE, LEVELS, CACHE = map(folder_of, ("reverse_list", "level_order", "lru_cache"))
MERGING = """
    def merge(self, intervals):
        intervals.sort()
        blocks = {start}
        for low, high in intervals:
            if low <= blocks[-1][1]:
                blocks[-1][1] = max(blocks[-1][1], high)
            else:
                blocks.append([low, high])
        return {result}
"""


def merging(start="[intervals[0]]", result="blocks"):
    return "class Solution:" + MERGING.format(start=start, result=result)


def summing(body, name="runningSum"):
    return f"    def {name}(self, nums: List[int]) -> Lst[int]:\n        {body}\n"


@pytest.mark.parametrize(
    ("source", "limit"),
    [
        (merging(), "at least 1 item"),
        (merging("[[-1, -1]]", "blocks[1:]"), "between 0 and 10,000"),
        (merging("intervals[:1]", "[b for b in blocks if b[1] <= 10_000]"), "and 10,000"),
    ],
    ids=["first item", "no negatives", "small values"],
)
def test_a_failure_beyond_leetcodes_limits_is_only_a_note(source, limit):
    verdict = grade(MERGE, source, 0)
    assert (verdict.status, verdict.findings) == ("pass", ())
    assert "on intervals = [" in verdict.notes[0]
    assert limit in verdict.notes[0]


def test_our_own_form_is_held_to_our_statement():
    source = (
        merging().replace("Solution", "Mine") + "def merge_intervals(x): return Mine().merge(x)"
    )
    assert grade(MERGE, source, 0).findings[0].code == "empty-input"


def test_a_failure_within_the_limits_is_shown_within_them():
    verdict = grade(
        MERGE, merging().replace("<=", "<").replace("in intervals", "in intervals[1:]"), 0
    )
    assert [finding.code for finding in verdict.findings] == ["touching-ends"]
    assert "-" not in verdict.example.replay


def test_none_passes_for_an_empty_list_only_as_on_leetcode():
    exercise = load_exercise(LEVELS)
    verdict = grade(LEVELS, exercise.known_right[0].replace(".values())", ".values()) or None"), 0)
    assert verdict.passed
    assert "gives None" in verdict.notes[0]
    assert not grade(
        LEVELS, exercise.reference.replace("return levels", "return levels or None"), 0
    ).passed


@pytest.mark.parametrize(
    "body",
    [
        "return np.cumsum(nums)",
        "return [mean([total]) for total in accumulate(nums)]",
        "setrecursionlimit(10**6); return [*accumulate(nums)]",
        "return [total for _, total in SortedList(enumerate(accumulate(nums)))]",
        "from sortedcontainers import SortedDict; return [*accumulate(nums)]",
        "return [sum(nums[: i + 1]) for i in xrange(len(nums))]",
        "return [pow(2, 0, 5) * t for t in loads(dumps([*accumulate(nums)])) if t < maxsize]",
    ],
    ids=["np", "mean", "setrecursionlimit", "SortedList", "import", "xrange", "pow"],
)
def test_leetcodes_names_need_no_import(body):
    assert grade(RUNNING_SUM, f"class Solution:\n{summing(body)}", 0).passed


@pytest.mark.parametrize(
    "source",
    [
        summing("return [*accumulate(nums)]"),
        "def runningSum(self, nums): return self.add(nums)\n"
        "def add(self, x): return [*accumulate(x)]",
        "class Solution(object):\n"
        + summing("return nums", "helper")
        + summing("return [*accumulate(self.helper(nums))]", "solve"),
        "def runningSum(nums): return 0\nclass Solution:\n" + summing("return [*accumulate(nums)]"),
        "class Solution:\n    @staticmethod\n    def runningSum(nums): return [*accumulate(nums)]",
    ],
    ids=["no class", "dedented", "another name", "beside a helper", "static"],
)
def test_a_method_is_found(source):
    assert grade(RUNNING_SUM, source, 0).passed


def test_lintcodes_intervals_have_named_ends():
    source = """
from lintcode import (
    Interval,
)
class Solution:
    def min_meeting_rooms(self, intervals: List[Interval]) -> int:
        steps = sorted([(i.start, 1) for i in intervals] + [(i.end, -1) for i in intervals])
        return max(accumulate(step for _, step in steps))
"""
    assert grade(ROOMS, source, 0).passed


def test_a_name_from_python_2_says_what_to_change():
    verdict = grade(RUNNING_SUM, summing("return sys.maxint"), 0)
    assert verdict.findings == ()
    assert "sys.maxsize" in verdict.notes[0]


def test_own_node_classes_are_used():
    source = """
class ListNode:
    def __init__(self, data):
        self.data, self.next = data, None
    def onto(self, rest):
        node = ListNode(self.data)
        node.next = rest
        return node
def reverse_list(head, done=None):
    return reverse_list(head.next, head.onto(done)) if head else done
"""
    assert grade(REVERSE, source, 0).passed
    assert try_input(REVERSE, source, "[7] * 1000").passed


def test_imported_node_classes_belong_to_one_file():
    imports = "from algorithms.nodes import ListNode\n"
    body = """
def reverse_list(head, done=None):
    assert head is None or isinstance(head, ListNode)
    return reverse_list(head.next, head.onto(done)) if head else done
"""
    patch = "ListNode.onto = lambda node, rest: ListNode(node.val, rest)\n"
    assert grade(REVERSE, imports + patch + body, 0).passed
    assert not grade(REVERSE, imports + body, 0).passed


def test_a_method_may_give_none_for_false():
    trie = folder_of("prefix_tree")
    source = load_exercise(trie).reference.replace("node is not None and", "node and")
    assert "gives" in grade(trie, source, 0).notes[0]
    assert not grade(trie, source.replace("node and node.ends_word", "None"), 0).passed


def test_nodes_may_hold_their_values_as_text_only_in_leetcodes_form():
    codec = folder_of("serialize_tree")
    exercise = load_exercise(codec)
    pasted = exercise.known_right[0].replace("TreeNode(value)", "TreeNode(str(value))")
    assert grade(codec, pasted, 0).passed
    assert not grade(codec, exercise.reference.replace("int(item)", "item"), 0).passed


def test_trees_can_be_compared_by_their_text():
    assert grade(folder_of("same_tree"), "def same_tree(p, q): return str(p) == str(q)", 0).passed
    looped = TreeNode(1, TreeNode(2))
    looped.right = looped
    assert str(looped) == "TreeNode(1, TreeNode(2, None, None), TreeNode(1))"


def test_recursion_may_go_as_deep_as_the_tree():
    chain = str([0, *[None, 1] * 499])
    source = load_exercise(LEVELS).known_right[0].replace("def visit", "@cache\n        def visit")
    assert try_input(LEVELS, source, chain).passed


def test_a_class_takes_leetcodes_two_lists():
    source = load_exercise(CACHE).reference.replace("return self.values[key]", "return 0")
    example = try_input(CACHE, source, '["LRUCache","put","get"]\n[[2],[1,5],[1]]').example
    assert dict(example.arguments) == {"capacity": "2", "calls": "1. put(1, 5)\n2. get(1)"}
    assert (example.place, example.expected, example.got) == ("step 2", "5", "0")


def test_a_class_for_queries_takes_them_too():
    folder = folder_of("range_sum")
    typed = '["NumArray", "sumRange"], [[[3, 4, 5]], [1, 2]]'
    assert try_input(folder, load_exercise(folder).reference, typed).example.got == "[9]"

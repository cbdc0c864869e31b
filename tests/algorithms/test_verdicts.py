"""No pass and no name that the solution has not earned."""

import pytest

from algorithms import running
from drills.core.errors import BrokenContent
from drills.core.exercise import load_exercise
from drills.core.judge import grade, try_input
from tests.algorithms.folders import PROBLEMS, ROOMS
from tests.content import folder_of

CARS, TRIPLES, ALTITUDE = map(folder_of, ("car_pooling", "three_sum", "highest_altitude"))
OWN_NODE = """
class Node:
    def __init__(self, val, next=None):
        self.val, self.next = val, next
"""


def scanning(low, high):
    return f"""
def meeting_rooms(intervals):
    change, most, busy = Counter(), 0, 0
    for start, end in intervals:
        change[start] += 1
        change[end] -= 1
    for time in range({low}, {high}):
        busy += change.get(time, 0)
        most = busy if busy > most else most
    return most
""".replace("meeting_rooms", load_exercise(ROOMS).function)


@pytest.mark.slow
def test_slow_code_still_meets_the_limits():
    assert grade(ROOMS, scanning(-1000, 100_000), 0).status == "fail"
    verdict = grade(ROOMS, scanning(-100_000, 100_001), 0)
    assert verdict.passed
    assert "slow" in verdict.notes[0]


@pytest.mark.parametrize(("delay", "passes"), [(0, False), (0.01, True)])
def test_only_slow_code_is_let_off_a_long_input(delay, passes):
    source = f"""
import time
def highest_altitude(gain):
    end = time.process_time() + {delay} * (16 <= len(gain) <= 24)
    while time.process_time() < end: pass
    top = max(accumulate(gain, initial=0))
    return [0] * 2**60 if top == 20_000 else top
"""
    assert grade(ALTITUDE, source, 0).passed == passes


@pytest.mark.slow
def test_a_bare_except_does_not_hide_a_hang(monkeypatch):
    monkeypatch.setattr(running, "SHORT_CALL_LIMIT_S", 0.05)
    source = "def highest_altitude(gain):\n    try:\n        while True: pass\n    except: return 6"
    assert grade(ALTITUDE, source, 0).status == "timeout"


@pytest.mark.parametrize(
    ("answer", "wrong"),
    [
        ("Node(len(nums), Node(sum(nums)))", "Node(len(nums), Node(0))"),
        ("Node(len(nums))", "[len(nums)]"),
        ("dict(enumerate(nums))", "{i: n * (i < 4) for i, n in enumerate(nums)}"),
        ("[[[[[nums]]]]]", "[[[[[[]]]]]]"),
    ],
)
def test_a_result_is_compared_whole(own_problem, answer, wrong):
    right = f"{OWN_NODE}def f(nums): return {answer}\n"
    folder = own_problem("f", "nums", right + 'CASES = Cases({"nums": Numbers()}, f)', right)
    assert grade(folder, right, 0).passed
    assert not grade(folder, right.replace(answer, wrong), 0).passed


def test_an_answer_that_cannot_be_compared_is_refused(own_problem):
    right = "def f(nums): return object()\n"
    folder = own_problem("f", "nums", right + 'CASES = Cases({"nums": Numbers()}, f)', right)
    with pytest.raises(BrokenContent, match="cannot be compared"):
        grade(folder, right, 0)


@pytest.mark.parametrize("folder", PROBLEMS[::9], ids=lambda folder: folder.name)
def test_a_crash_quotes_the_learners_own_line(folder):
    exercise = load_exercise(folder)
    line = f"def {exercise.function}(*t): return nope"
    decoder = f"\ndef {exercise.decoder}(text): pass" if exercise.decoder else ""
    assert grade(folder, line + decoder, 0).example.raised.code == line


def test_a_loop_that_skips_stop_0_is_not_blamed_on_truthiness():
    source = """
def car_pooling(trips, capacity):
    for stop in range(1, max(end for _, _, end in trips)):
        if sum(people for people, start, end in trips if start <= stop < end) > capacity:
            return False
    return True
"""
    lead = grade(CARS, source, 0).findings[0]
    assert (lead.code, lead.title) == ("off-by-one", "Off by one")


def test_a_problems_own_words_are_kept_for_its_own_solutions():
    source = """
def three_sum(nums):
    nums, found = sorted(nums), set()
    for i in range(len(nums)):
        if nums[i] == nums[i - 1]:
            continue
        later = set()
        for value in nums[i + 1 :]:
            if -nums[i] - value in later:
                found.add((nums[i], -nums[i] - value, value))
            later.add(value)
    return found
"""
    verdict = grade(TRIPLES, source, 0)
    assert verdict.example.replay == "nums=[0, 0, 0]"
    assert "twice" not in verdict.findings[0].title


def test_what_nothing_explains_gets_no_name():
    verdict = grade(ALTITUDE, "def highest_altitude(gain): return hash(tuple(gain)) % 7", 0)
    assert (verdict.status, verdict.findings) == ("fail", ())
    assert "by hand" in verdict.notes[0]


def test_a_tree_is_drawn_and_the_wrong_node_is_named(own_problem):
    right = "def f(root): return root"
    cases = 'CASES = Cases({"root": Tree()}, lambda values: values, returns=Tree())'
    wrong = "def f(root):\n    root.right.left = None\n    return root"
    verdict = try_input(own_problem("f", "root", cases, right), wrong, "[5,2,8,null,4,6]")
    assert verdict.summary.startswith("The result is wrong at root.right.left")
    assert verdict.example.expected.splitlines()[1:] == ["┌───5───┐", "2─┐   ┌─8", "  4   6"]

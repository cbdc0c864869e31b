import pytest

from app.study.practice import grading, locating
from db.models import Aid
from drills.core.locating.suspects import Grounds
from tests.solutions import NAIVE_SOFTMAX

RUNNING_SUM = """\
class Solution:
    def runningSum(self, nums):
        sums = []
        total = i = 0
        while i < len(nums):
            total += nums[i]
            sums.append(total)
            i += 1
        return sums

print(Solution().runningSum([]))
"""


def suspects(study, name, source):
    return locating.find_lines(study, grading.grade(study, study.catalog.exercise(name), source))


@pytest.fixture(autouse=True)
def _patience(monkeypatch):
    """A busy machine must not end the search before its CPU time does."""
    monkeypatch.setattr(locating, "SEARCH_S", 30)


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("total += nums[i]", "total = nums[i]", 6),
        pytest.param("append(total)", "append(nums[i])", 7, marks=pytest.mark.slow),
        pytest.param("i < len", "i <= len", 5, marks=pytest.mark.slow),
        pytest.param("i += 1", "i + 1", 8, marks=pytest.mark.slow),
    ],
)
def test_the_faulty_line_comes_first(study, old, new, line):
    first = suspects(study, "running-sum", RUNNING_SUM.replace(old, new))[0]
    assert (first.line, first.grounds) == (line, Grounds.REPAIRED)


def test_a_value_that_calls_share_is_found(study):
    source = "def running_sum(nums, sums=[]):\n    for n in nums:\n"
    source += "        sums.append(n + sum(sums[-1:]))\n    return sums\n"
    assert suspects(study, "running-sum", source)[0].line == 1


def test_there_is_no_line_in_right_or_unwritten_code(study):
    exercise = study.catalog.exercise("softmax")
    assert suspects(study, "softmax", exercise.reference) == ()
    assert suspects(study, "softmax", exercise.starter) == ()
    (unreadable,) = suspects(study, "softmax", "def softmax(x):\n    return x +\n")
    assert unreadable.line == 2


def test_the_command_gives_lines_but_no_edit_and_counts_as_aid(cli, study, tmp_path):
    (file := tmp_path / "mine.py").write_text(NAIVE_SOFTMAX)
    line = next(n for n, text in enumerate(NAIVE_SOFTMAX.split("\n"), 1) if "exp" in text)
    assert cli("check", "softmax", file, "--where", "--json").records[0]["lines"][0] == line
    shown = cli("check", "softmax", file, "--where", "--no-save").stdout
    assert f"Line {line}, " in shown
    assert ".max(" not in shown
    with study.reading() as store:
        assert store.count(Aid, exercise="softmax") == 1

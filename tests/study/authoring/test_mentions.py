import unicodedata

import pytest

from app.study.authoring.mentions import OTHER_NAMES, proposed_steps
from app.study.catalog import Catalog
from app.study.home import Home
from drills.core.exercise import read_toml


@pytest.fixture(scope="module")
def catalog(tmp_path_factory):
    return Catalog(Home(tmp_path_factory.mktemp("home")), pytest.fail)


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("Merge Intervals, then cross\nentropy", ["cross-entropy", "merge-intervals"]),
        ("call log_softmax(x) or runningSum", ["log-softmax", "running-sum"]),
        (
            "softmax를 쓰고 크로스엔트로피와 구간 병합",
            ["softmax", "cross-entropy", "merge-intervals"],
        ),
        (unicodedata.normalize("NFD", "시그모이드의 오버플로우"), ["sigmoid", "overflow"]),
        ("merge the logits; insert one; see Stack Overflow or https://x.org/softmax", []),
        ("리트코드 1480번, 56번을 풀었다", ["running-sum", "merge-intervals"]),
        ("LC#560 and [LeetCode] Medium 57", ["subarray-sum", "insert-interval"]),
        ("https://leetcode.com/problems/meeting-rooms-ii/description/?x=1", ["meeting-rooms"]),
        ("LeetCode 252. Meeting Rooms", ["can-attend-meetings"]),
        ("252. Meeting Rooms", ["can-attend-meetings"]),
        ("LeetCode 3문제, leetcode 5 problems, LeetCode 3,000, calc 56", []),
        ("LeetCode 20. Then we rest.", ["LeetCode 20"]),
        ("LeetCode 1. Two Sum LeetCode 2", ["Two Sum", "LeetCode 2"]),
        ("LeetCode 9000: Merge Intervals", ["Merge Intervals on LeetCode"]),
    ],
)
def test_what_a_text_mentions(catalog, text, ids):
    assert [step.id for step in proposed_steps(catalog, text)] == ids


@pytest.mark.parametrize(
    "text",
    [
        "LeetCode 1. Two Sum\n\nLink: https://leetcode.com/problems/two-sum/. LeetCode 1 is easy.",
        "[LeetCode 1](https://leetcode.com/problems/two-sum)",
        "[1번 softmax](leetcode.com/problems/two-sum/solutions/)",
    ],
)
def test_a_problem_we_lack_is_one_external_step(catalog, text):
    [step] = proposed_steps(catalog, text)
    assert (step.kind, step.id) == ("external", "Two Sum")
    assert step.url == "https://leetcode.com/problems/two-sum/"


def test_every_id_finds_its_own_content(catalog):
    names = [*catalog.exercise_folders, *catalog.experiment_files]
    assert {step.id for step in proposed_steps(catalog, ", ".join(names))} == set(names)


def test_other_names_belong_to_content_that_exists(catalog):
    other = read_toml(OTHER_NAMES)
    assert other["exercises"].keys() <= catalog.exercise_folders.keys()
    assert other["experiments"].keys() <= catalog.experiment_files.keys()

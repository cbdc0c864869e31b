import unicodedata
from itertools import batched

import pytest

from app.study.authoring.mentions import proposed_steps
from app.study.authoring.names import OTHER_NAMES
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
        ("LeetCode 2000. Then we rest.", ["LeetCode 2000"]),
        ("LeetCode 9. Palindrome Number LeetCode 2", ["Palindrome Number", "LeetCode 2"]),
        ("LeetCode 9000: Merge Intervals", ["Merge Intervals on LeetCode"]),
    ],
)
def test_what_a_text_mentions(catalog, text, ids):
    assert [step.id for step in proposed_steps(catalog, "", text)] == ids


@pytest.mark.parametrize(
    "text",
    [
        "LeetCode 383. Ransom Note\n\nLink: https://leetcode.com/problems/ransom-note/. "
        "LeetCode 383 is easy.",
        "[LeetCode 383](https://leetcode.com/problems/ransom-note)",
        "[1번 softmax](leetcode.com/problems/ransom-note/solutions/)",
    ],
)
def test_a_problem_we_lack_is_one_external_step(catalog, text):
    [step] = proposed_steps(catalog, "", text)
    assert (step.kind, step.id) == ("external", "Ransom Note")
    assert step.url == "https://leetcode.com/problems/ransom-note/"


def test_every_id_finds_its_own_content(catalog):
    ids = {*catalog.exercise_folders, *catalog.experiment_files}
    names = sorted(ids - set(read_toml(OTHER_NAMES)["neither"]["phrases"]))
    for some in batched(names, 60, strict=False):
        assert {step.id for step in proposed_steps(catalog, ", ".join(some), "")} == set(some)


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("We end with a word on DPO.", []),
        ("Yesterday it was softmax, today entropy, and tomorrow DPO. Entropy is fun.", ["entropy"]),
        ("## What's next\n\nTop-k. Top-k again. More top-k.\n\n## Top-p\n", ["top-p"]),
        ("```css\na { overflow: auto }\n```\n" * 9, []),
        ("```python\ndef one_hot(y): return softmax(y)\n```", ["one-hot"]),
        ("## Experiment\n\nMake it overflow. Count each overflow.", ["overflow"]),
        ("The loss is a running sum of terms.", []),
        (
            "## Problems\n\n- Merge Intervals II\n- Car Pooling",
            ["Merge Intervals II", "car-pooling"],
        ),
        ("## Problems\n\nTime Complexity: linear. Use a Hash Map.", []),
    ],
)
def test_a_lesson_suggests_only_what_it_is_about(catalog, text, ids):
    filler = "This sentence is about nothing at all. " * 10
    assert [step.id for step in proposed_steps(catalog, "Notes", f"{filler}\n\n{text}")] == ids


def test_a_or_b_is_one_choice(catalog):
    text = "Solve LeetCode 9001. Foo Bar or Merge Intervals (medium) or LC 57, and Car Pooling."
    steps = proposed_steps(catalog, "", text)
    assert [len(step.choice) for step in steps] == [3, 3, 3, 0]
    assert [step.is_alternative for step in steps] == [False, True, True, False]


def test_other_names_belong_to_content_that_exists(catalog):
    other = read_toml(OTHER_NAMES)
    assert other["exercises"].keys() <= catalog.exercise_folders.keys()
    assert other["experiments"].keys() <= catalog.experiment_files.keys()

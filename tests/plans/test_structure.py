"""Every day has the same shape, and fits a small terminal."""

import re

from drills.questions.catalog import kinds
from tests.plans.lessons import FENCE, LESSONS

STEPS = ["questions", "drill", "drill", "experiment", "problem", "problem"]
SECTIONS = [
    "A worked example",
    "Why it matters for language models",
    "Where beginners get stuck",
    "Today's problems",
]


def test_the_plan_has_fourteen_days_in_order():
    assert [lesson.day for lesson in LESSONS] == list(range(1, 15))


def test_front_matter_lists_a_whole_day(lesson):
    assert lesson.front["id"] == lesson.path.stem[3:]
    first, *rest = lesson.front["steps"]
    assert first == "lesson"
    assert [kind for step in rest for kind in step] == STEPS


def test_a_lesson_has_its_sections_and_is_an_eight_minute_read(lesson):
    assert lesson.body.startswith("# ")
    headings = re.findall(r"^## (.*)", lesson.body, re.MULTILINE)
    assert [heading for heading in headings if heading in SECTIONS] == SECTIONS
    assert 950 <= len(lesson.body.split()) <= 1350


def test_a_lesson_ends_by_pointing_at_its_problems(lesson):
    ending = lesson.body.partition(SECTIONS[-1])[2]
    assert re.findall(r"\*\*(.*?)\*\*", ending) == lesson.steps("problem")


def test_blocks_are_checked_or_plain_and_fit_eighty_columns(lesson):
    for language, code in FENCE.findall(lesson.body):
        assert language in ("pycon", "text")
        assert [line for line in code.splitlines() if len(line) > 68] == []


def test_each_day_brings_three_new_kinds_of_question_and_none_is_left_out():
    seen = set()
    for lesson in LESSONS:
        [asked] = lesson.steps("questions")
        assert len(set(asked) - seen) >= 3
        seen.update(asked)
    assert seen == set(kinds())


def test_no_id_is_used_for_two_things():
    ids = list(kinds())
    for lesson in LESSONS:
        ids += lesson.steps("drill") + lesson.steps("experiment") + lesson.steps("problem")
    assert len(ids) == len(set(ids))

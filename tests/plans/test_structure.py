"""Every day has the same shape, and fits a small terminal."""

import re

from drills.core.exercise import load_exercise
from drills.questions.catalog import kinds
from tests.content import EXERCISES, EXPERIMENTS
from tests.plans.lessons import FENCE, LESSONS

STEPS = ["questions", "drill", "drill", "experiment", "problem", "problem"]
MILESTONES = {
    20: "spirals",
    27: "optimiser-race",
    32: "babble",
    39: "pretrain",
    47: "inference",
    54: "assistant",
    60: "pipeline",
}
SECTIONS = [
    "A worked example",
    "Why it matters for language models",
    "Where beginners get stuck",
    "Today's problems",
]


def test_the_plan_has_sixty_days_and_every_step_exists():
    assert [lesson.day for lesson in LESSONS] == list(range(1, 61))
    named = {name for lesson in LESSONS for name in lesson.ids}
    known = {*kinds(), *EXERCISES, *EXPERIMENTS, *MILESTONES.values()}
    assert named - known == set()
    problems = {name for name in EXERCISES if load_exercise(EXERCISES[name]).kind == "problem"}
    assert known - named - problems == set()


def test_front_matter_lists_a_whole_day(lesson):
    assert lesson.front["id"] == lesson.path.stem[3:]
    first, *rest = lesson.front["steps"]
    assert first == "lesson"
    milestones = [MILESTONES[lesson.day]] if lesson.day in MILESTONES else []
    assert [kind for step in rest for kind in step] == STEPS + ["milestone"] * len(milestones)
    assert lesson.steps("milestone") == milestones


def test_a_drill_calls_no_drill_of_its_own_day_or_a_later_one(lesson):
    untaught = {name for later in LESSONS if later.day >= lesson.day for name in later.ids}
    for name in lesson.steps("drill"):
        assert untaught.isdisjoint(load_exercise(EXERCISES[name]).requires)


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


def test_a_day_brings_three_new_kinds_of_question(lesson):
    [asked] = lesson.steps("questions")
    seen = {name for earlier in LESSONS if earlier.day < lesson.day for name in earlier.ids}
    assert len(set(asked) - seen) >= 3
    assert set(asked) <= set(kinds())


def test_no_id_is_used_for_two_things():
    ids = list(kinds())
    for lesson in LESSONS:
        ids += lesson.steps("drill") + lesson.steps("experiment") + lesson.steps("problem")
    assert len(ids) == len(set(ids))

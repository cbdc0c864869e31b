import os
import random

import pytest

from app.study.context import Study
from app.study.home import Home
from app.study.plan import position, steps
from app.study.plan.overview import PlanView
from app.study.plan.plans import DEFAULT_PLAN, Plan
from app.study.plan.today import today
from app.study.transfer.exporting import export
from app.study.transfer.json_import import merge
from tests.study.learner import finish


@pytest.fixture
def folder(study):
    (folder := study.home.plans / "mine").mkdir(parents=True)
    return folder


def write(folder, name, text):
    """As editors save: a new file takes the old one's name."""
    (folder / ".new").write_text(text, encoding="utf-8")
    (folder / ".new").replace(folder / name)


def finished(study):
    days = PlanView(study, Plan(study, "mine")).around_current(100)
    return [shown.day.file for shown in days if shown.state == "finished"]


@pytest.mark.parametrize(
    ("old", "new", "text"),
    [
        ("02-review.md", "03-review.md", None),
        ("02-review.md", "00-review.md", None),
        ("day3.md", "day4.md", None),
        ("day3.md", "queues.txt", None),
        ("day3.md", "day4.md", "# Day 4\n\nStacks."),
        ("day3.md", "stacks.md", "# Day 3\n\nAll new words."),
        ("day3.md", "day3.md", "# All new\n\nWords."),
        ("02-review.md", "07-review.md", "# All new\n\nWords."),
    ],
)
def test_progress_follows_a_day(study, folder, old, new, text):
    write(folder, "01-review.md", "# Review\n\nArrays.")
    write(folder, "02-review.md", "# Review\n\nHashing.")
    write(folder, "day3.md", "# Day 3\n\nStacks.")
    plan = Plan(study, "mine")
    finish(study, plan.day(plan.number_of(old)))
    (folder / old).rename(folder / new)
    if text:
        write(folder, new, text)
    assert finished(study) == [new]
    if old != new:
        write(folder, old, "# Another\n\nDay.")
        assert finished(study) == [new]


def test_progress_and_place_survive_any_shuffle(study, folder):
    luck = random.Random(1)
    for n in range(6):
        write(folder, f"day{n}.md", f"# Lesson\n\nAbout {n}.")
    plan = Plan(study, "mine")
    finish(study, plan.day(1), plan.day(4))
    steps.start_at(study, plan, 3)
    for _ in range(20):
        texts = [path.read_text() for path in sorted(folder.glob("day*"))]
        for path in folder.glob("day*"):
            path.unlink()
        for n, text in zip(luck.sample(range(9), 6), texts, strict=True):
            write(folder, f"day{n}.md", text)
        assert {(folder / file).read_text()[-2] for file in finished(study)} == {"0", "3"}
        assert "About 2." in today(study).day.lesson


def test_a_copy_is_new_and_a_day_that_comes_back_is_not(study, folder):
    write(folder, "2.md", "# Sums\n\nAdd.")
    finish(study, Plan(study, "mine").day(1))
    write(folder, "1.md", "# Sums\n\nAdd.")
    assert finished(study) == ["2.md"]
    (folder / "2.md").rename(folder / "_later.md")
    assert finished(study) == []
    write(folder, "2.md", "# Logs\n\nTake them.")
    (folder / "_later.md").rename(folder / "3.md")
    assert finished(study) == ["3.md"]


def test_a_renamed_day_is_known_on_another_computer(study, folder, tmp_path):
    write(folder, "day3.md", "# Stacks\n\nPush.")
    finish(study, Plan(study, "mine").day(1))
    (folder / "day3.md").rename(folder / "day4.md")
    write(folder, "day3.md", "# Queues\n\nWait.")
    export(study, tmp_path / "all.json")
    with Study(Home(tmp_path / "other")) as other:
        merge(other, tmp_path / "all.json")
        assert finished(other) == ["day4.md"]


def test_a_damaged_record_of_the_files_is_made_again(study, folder):
    write(folder, "day3.md", "# Stacks\n\nPush.")
    finish(study, Plan(study, "mine").day(1))
    (folder / ".days.json").write_text("{damaged")
    os.utime(folder / "day3.md", (1, 1))
    assert finished(study) == ["day3.md"]


@pytest.mark.parametrize("file", ["15-extra.md", "99-extra.md"])
def test_after_an_added_day_comes_the_first_unfinished_one(study, file):
    (folder := study.home.plans / DEFAULT_PLAN).mkdir(parents=True)
    write(folder, file, "# Extra")
    plan = Plan(study, DEFAULT_PLAN)
    finish(study, plan.day(1))
    steps.start_at(study, plan, plan.number_of(file))
    steps.mark(study, today(study).next_step, "done")
    assert (today(study).day.number, today(study).plan_finished) == (2, False)
    write(folder, "100-more.md", "# More")
    assert position.current_day(study, Plan(study, DEFAULT_PLAN)).number == 2

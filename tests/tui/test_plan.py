import json

import pytest
from click.testing import CliRunner

from app.cli.main import dailygrad
from app.study.authoring import add_day, templates
from app.study.mistakes import journal
from app.study.mistakes.journal import Entry
from app.study.plan import plans, steps, topics
from app.study.plan.plans import Plan
from app.study.plan.today import today
from app.tui.app import DailyGrad
from db.models import Attempt
from tests.tui.screen_text import screen_lines


def shown(app):
    return "\n".join(screen_lines(app))


def write_plan(study, days, name="mine"):
    (study.home.plans / name).mkdir(parents=True)
    for file, text in days.items():
        (study.home.plans / name / file).write_text(text, encoding="utf-8")
    return Plan(study, name)


async def settle(pilot):
    await pilot.pause()
    await pilot.app.workers.wait_for_complete()
    await pilot.pause()


@pytest.fixture
def mine(study):
    days = {
        f"{number}-{name}.md": f"---\nsteps: [lesson, todo: {name} chore]\n---\n# On {name} [/]"
        for number, name in enumerate(["odds", "sums", "logs"], 1)
    }
    plan = write_plan(study, days)
    steps.start_at(study, plan)
    return plan


@pytest.mark.slow
async def test_open_a_step_start_at_a_day_and_switch_plans(study, mine):
    async with DailyGrad(study).run_test(size=(80, 24)) as pilot:
        app = pilot.app
        await pilot.press("p", "down", "enter", "down", "enter")
        assert app.screen.step.id == "sums chore"
        await pilot.press("enter")
        await pilot.pause()
        assert "◐  2 1/2 On sums [/]" in shown(app)
        await pilot.press("left", "end", "s")
        assert app.today.day.id == "logs"
        await pilot.press("p", "w", "enter")
        assert (app.today.day.plan, app.today.day.number) == ("numerics", 1)
        await pilot.press("w", "down", "enter")
        await pilot.pause()
        assert "▶  3 0/2 On logs" in shown(app)


@pytest.mark.slow
async def test_a_long_plan_reads_only_the_days_on_screen(study, monkeypatch):
    plan = write_plan(study, {f"{n}-day-{n}.md": f"Lesson {n}" for n in range(1, 3651)})
    steps.start_at(study, plan, 3000)
    read, read_day = set(), plans.read_day
    monkeypatch.setattr(plans, "read_day", lambda *a: read.add(a[0]) or read_day(*a))
    async with DailyGrad(study).run_test(size=(80, 24)) as pilot:
        await pilot.press("p")
        await pilot.pause()
        assert "▶ 3000 0/1 Lesson 3000" in shown(pilot.app)
        await pilot.press("g", "7", "7", "enter")
        await pilot.pause()
        assert "○ 77 0/1 Lesson 77" in shown(pilot.app)
    assert len(read) < 100


async def test_topics_are_filtered_by_typing_and_opened(study):
    with study.writing() as store:
        store.add(Attempt(exercise="logit", status="pass", seed=0, source="", verdict={}))
    every = topics.by_topic(study)
    assert {one.item.id for entries in every.values() for one in entries} == {
        item.id for item in study.catalog.items()
    }
    [[solved]] = topics.matching(every, "Solved drills").values()
    assert solved.item.id == "logit"
    [[softmax, *_], *_] = topics.matching(every, "drill softmax").values()
    assert topics.step_for(study, softmax.item).scope == today(study).day.scope
    async with DailyGrad(study).run_test(size=(80, 24)) as pilot:
        await pilot.press("p", "t")
        await settle(pilot)
        assert "1 of " in shown(pilot.app)
        pilot.app.screen.query_one("Input").value = "batch-mean"
        await pilot.press("enter")
        assert pilot.app.screen.step.questions == ("batch-mean",)


async def test_a_pasted_lesson_is_kept_on_closing_and_added_with_the_ticked_steps(study, mine):
    async with DailyGrad(study).run_test(size=(80, 24)) as pilot:
        await pilot.press("p", "a")
        pilot.app.screen.query_one("#text").insert("복습\n소프트맥스와 시그모이드")
        await pilot.press("escape", "a")
        await settle(pilot)
        pilot.app.screen.query_one("SelectionList").focus()
        await pilot.press("down", "space", "ctrl+s")
        await pilot.pause()
        assert "4 0/2 복습" in shown(pilot.app)
    assert Plan(study, "mine").day(4).steps[1].id == "sigmoid"
    assert add_day.unsent_text(study) == ""


async def test_a_file_is_added_by_its_path_after_a_wrong_one(study, mine, tmp_path):
    (file := tmp_path / "my post.md").write_text("# Entropy\n")
    async with DailyGrad(study).run_test(size=(80, 24)) as pilot:
        await pilot.press("p", "a", "tab", "x", "ctrl+s")
        assert "Cannot read x" in shown(pilot.app)
        pilot.app.screen.query_one("#file").value = f"'{file}'"
        await pilot.press("ctrl+s")
    assert Plan(study, "mine").day(4).title == "Entropy"


@pytest.mark.slow
async def test_broken_content_is_reported_and_skipped(study, mine):
    (templates.new_content(study, "drill", "bent") / "exercise.toml").write_text("kind = ")
    templates.new_content(study, "experiment", "torn").write_text("def broken(:")
    mine.path(1).write_text("---\nsteps: [dril: x]\n---\n")
    mine.path(2).write_text("---\nsteps: [drill: bent, questions: nope, experiment: torn]\n---\n")
    mine.path(3).write_bytes(b"\0\xff\0")
    now = CliRunner().invoke(dailygrad, ["today", "--json"])
    assert [step["id"] for step in json.loads(now.stdout)["steps"]] == ["torn"]
    assert all(name in now.stderr for name in ("1-odds.md", "exercise.toml", '"nope"'))
    listed = CliRunner().invoke(dailygrad, ["list"])
    assert (listed.exit_code, "softmax" in listed.stdout) == (0, True)
    assert all(name in listed.stderr for name in ("bent", "torn.py"))
    async with DailyGrad(study).run_test(size=(140, 40)) as pilot:
        await pilot.press("p", "home", "s", "enter", "enter")
        assert "✗  1 1-odds.md" in shown(pilot.app)
        assert "drill?" in shown(pilot.app)
        await pilot.press("t")
        await settle(pilot)
        assert "Softmax" in shown(pilot.app)


async def test_history_survives_renaming_reordering_and_deleting_days(study, mine):
    added = templates.new_day(study, "Added", "mine")
    for step in (*mine.day(1).steps, mine.day(2).steps[0], added.day.steps[0]):
        steps.mark(study, step, "done")
    journal.save(study, Entry("Ransom Note", note="from the deleted day"))
    added.path.rename(added.path.with_name("0-renamed.md"))
    mine.path(2).rename(mine.path(2).with_name("9-sums.md"))
    mine.path(1).unlink()
    async with DailyGrad(study).run_test(size=(80, 24)) as pilot:
        await pilot.press("p")
        assert "1 1/4 Added" in shown(pilot.app)
        assert "3 1/2 On sums" in shown(pilot.app)
        for file in (study.home.plans / "mine").iterdir():
            file.unlink()
        await pilot.press("escape", "p", "s", "enter", "enter")
        assert "no days yet" in shown(pilot.app)
    assert [entry.note for entry in journal.entries(study)] == ["from the deleted day"]


async def test_days_stand_under_their_units_and_the_cursor_passes_over_the_headings(study):
    async with DailyGrad(study).run_test(size=(80, 24)) as pilot:
        await pilot.press("p", "right_square_bracket")
        assert "Gradients and language models" in shown(pilot.app)
        assert "Day 8 " in shown(pilot.app)
        await pilot.press("up")
        assert "Day 7 " in shown(pilot.app)
        await pilot.click("#days", offset=(5, 3))
        assert "Day 2 " in shown(pilot.app)

import asyncio

import pytest
from textual import events

from app.study.notebook import own_tables, runs, table_export
from app.study.plan.days import Step
from app.study.plan.step_kinds import StepKind
from app.study.practice.workspace import solution_path
from app.tui.app import DailyGrad
from app.tui.notebook.notebook import PAGE
from tests.tui.screen_text import screen_lines

NOTE = "지수 a[i] [/] [l, r)"


async def see(app, text):
    """Wait for text that a child process or a new screen has yet to produce."""
    for _ in range(600):
        if text in (shown := "\n".join(screen_lines(app))):
            return shown
        await asyncio.sleep(0.03)
    raise AssertionError(f"{text!r} is not in\n{shown}")


def type_fast(app, text):
    """All at once, as a terminal delivers keys to a busy program."""
    for character in text:
        key = {"\t": "tab", "\n": "enter"}.get(character, character)
        app.post_message(events.Key(key, character))


def keep(study, title, value="1"):
    table = own_tables.as_table([["x", "y"], ["1", value], ["2", "inf"]])
    return runs.save(study, runs.Recording(title=title, table=table))


@pytest.mark.slow
async def test_predict_run_conclude_zoom_and_come_back(study):
    (path := solution_path(study, "softmax")).parent.mkdir()
    path.write_text("def softmax(x):\n    raise ValueError('[/] not yet')\n")
    app = DailyGrad(study)
    step = next(offer.step for offer in app.today.offers if offer.step.kind is StepKind.EXPERIMENT)
    async with app.run_test(size=(80, 24)) as pilot:
        app.go.to_step(step)
        await see(app, "Every probability is 0")
        await pilot.press("1", "o", "1", "n", "enter")
        shown = await see(app, "3 of 4 predictions right")
        assert all(text in shown for text in ("✗ ok", "yours", "[/] not yet", "overflow enc"))
        path.write_text(study.catalog.exercise("softmax").starter)
        type_fast(app, NOTE)
        await see(app, NOTE)
        await pilot.press("ctrl+f")
        await see(app, "v = 550")
        await pilot.press("tab", "tab", "left", "enter", "3", "enter")
        assert "yours" not in await see(app, "What do you make of it?")
        await pilot.press("escape")
        assert [offer.step for offer in app.today.offers if offer.done] == [step]
        app.go.to_step(step)
        await see(app, "500, 550, 600")
        await pilot.press("ctrl+o", "down", "enter")
        await see(app, "100, 500, 800")
        await see(app, NOTE)
    second, first = runs.recordings(study)
    assert (first.predictions, first.conclusion) == (("ok", "ok", "ok", "nan", ""), NOTE)
    assert (second.settings["dtype"], second.score, second.conclusion) == ("float32", (1, 1), "")


async def test_a_missing_experiment_is_explained(study):
    app = DailyGrad(study)
    async with app.run_test(size=(80, 24)) as pilot:
        app.go.to_step(Step(StepKind.EXPERIMENT, "overflw"))
        await pilot.press("ctrl+r")
        assert "overflw" in await see(app, "Did you mean overflow?")


async def test_a_half_typed_table_outlives_quitting(study):
    app = DailyGrad(study)
    async with app.run_test(size=(80, 24)) as pilot:
        app.go.to_place("notebook")
        await see(app, "Press n")
        await pilot.press("n")
        await see(app, "Name of column 1")
        type_fast(app, "lr\t메모\n0.1\t[/]\n-0.0\thal")
        await see(app, "row 2 hal")
        await pilot.press("ctrl+q")
    (kept,) = runs.recordings(study)
    assert table_export.as_rows(kept) == [["lr", "메모"], ["0.1", "[/]"], ["-0.0", "hal"]]


@pytest.mark.slow
async def test_paste_plot_compare_export_and_delete(study, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    keep(study, "before")
    taken = tmp_path / f"after-{study.today}.md"
    taken.write_text("mine")
    app = DailyGrad(study)
    async with app.run_test(size=(80, 24)) as pilot:
        app.go.to_place("notebook")
        await see(app, "before")
        app.post_message(events.Paste("# after\n|x|y|\n|-|-|\n|1|5|\n|2|inf|"))
        await see(app, "Hypothesis")
        await pilot.press("escape", "p", "y")
        assert "▲ inf" in await see(app, "(log)")
        await pilot.press("escape", "c", "down", "c")
        await see(app, "≠ 1 differ")
        await pilot.press("escape", "up", "x", "enter", "enter")
        await see(app, "already exists")
        assert taken.read_text() == "mine"
        await pilot.press("down", "enter", "d")
        assert "| 1 | 5 |" in taken.read_text()
        assert len(runs.recordings(study)) == 2
        await pilot.press("down", "enter")
    assert [one.title for one in runs.recordings(study)] == ["before"]


async def test_pages_and_search(study):
    keep(study, NOTE)
    for number in range(PAGE):
        keep(study, f"table {number}")
    app = DailyGrad(study)
    async with app.run_test(size=(80, 24)) as pilot:
        app.go.to_place("notebook")
        assert NOTE not in await see(app, "] older")
        await pilot.press("]")
        assert NOTE in await see(app, "[ newer")
        await pilot.press("[", "/", "지", "수")
        assert "table" not in await see(app, NOTE)

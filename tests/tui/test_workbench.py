import pytest

from app.study.mistakes import journal, mistake_book
from app.study.plan.days import Step
from app.study.plan.step_kinds import StepKind
from app.study.plan.today import today
from app.study.practice import kept_inputs, workspace
from db.models import Attempt
from tests.solutions import AWKWARD_TEXT, NAIVE_SOFTMAX, RIGHT_RUNNING_SUM, RIGHT_SOFTMAX
from tests.study.learner import attempt
from tests.tui.driver import sitting

TO_SOFTMAX = ("down", "down", "enter")


async def choose(ui, command):
    await ui.press("ctrl+p")
    await ui.paste(command)
    await ui.press("enter")


@pytest.mark.slow
async def test_half_an_answer_survives_quitting_and_a_reset(study):
    async with sitting() as ui:
        await ui.press(*TO_SOFTMAX, until="softmax.py")
        await ui.paste("half_an_answer")
    async with sitting() as ui:
        await ui.press(*TO_SOFTMAX, until="half_an_answer")
        await ui.press("f5", until="NotImplementedError")
        await ui.press("ctrl+z", until="half_an_answer")
        await ui.press("f5", until="NotImplementedError")
    async with sitting() as ui:
        await ui.press(*TO_SOFTMAX, "f4", until="before a reset")
        await ui.press("enter")
        await ui.until(lambda: "half_an_answer" in ui.app.screen.editor.text)


async def test_an_outside_edit_is_followed_and_the_typed_text_is_kept(study):
    async with sitting() as ui:
        await ui.press(*TO_SOFTMAX, until="softmax.py")
        await ui.paste("typed_inside")
        await ui.press("ctrl+s")
        (study.home.workspace / "softmax.py").write_text("typed_outside = 1\n")
        await ui.sees("typed_outside")
    assert "typed_inside" in workspace.versions(study, "softmax")[0].source


@pytest.mark.slow
async def test_the_screen_stays_live_through_a_hang_and_shows_text_literally(study):
    async with sitting((140, 40)) as ui:
        await ui.press(*TO_SOFTMAX, until="softmax.py")
        await ui.run("def softmax(x):\n    while True: pass\n", until="Running")
        await ui.press("z", until="3  z")
        await ui.press("escape", until="Cancelled")
        await ui.run(
            f"t = {AWKWARD_TEXT!r}\ndef softmax(x):\n    print(t)\n    raise ValueError(t)",
            "Not yet",
        )
        await ui.until(lambda: ui.text.count(AWKWARD_TEXT) == 3)


@pytest.mark.slow
async def test_mended_code_takes_over_from_a_run_that_hangs(study):
    async with sitting((140, 40)) as ui:
        await ui.press(*TO_SOFTMAX, until="softmax.py")
        await ui.run("def softmax(x):\n    while True: pass\n", until="Running")
        await ui.run(study.catalog.exercise("softmax").reference, until="Passed")
    with study.reading() as store:
        assert store.first(Attempt).status == "pass"


@pytest.mark.slow
async def test_own_input_giving_up_and_the_last_word(study):
    async with sitting() as ui:
        await ui.press(*TO_SOFTMAX, until="softmax.py")
        await ui.run(NAIVE_SOFTMAX, until="Not yet")
        await ui.press("f3", until="Your own input")
        await ui.paste("[800, 800]")
        await ui.press("enter", until="Differs from the reference")
        await ui.press("ctrl+s", "escape", "ctrl+g", until="Give up?")
        await ui.press("down", "enter", until="Reference solution")
        await ui.press("escape")
        await choose(ui, "Change the diagnosis")
        await ui.sees("What went wrong?")
        await ui.press("down", "enter", until="Filed under")
        await choose(ui, "Mark this step done")
        await ui.sees("cross_entropy.py")
    assert kept_inputs.kept(study, "softmax") == ["[800, 800]"]
    assert study.db.rows("SELECT kind FROM aid") == [("gave-up",)]
    assert [m.code != "no-shift" for m in mistake_book.find(study, mistake_book.Filter())] == [True]
    assert today(study).offers[2].state == "overruled"


@pytest.mark.slow
async def test_the_journal_asks_once_and_keeps_half_a_claim_on_quitting(study):
    async with sitting() as ui:
        await ui.press(*["down"] * 5, "enter", until="running_sum.py")
        await ui.run(RIGHT_RUNNING_SUM, until="Journal · running-sum")
        await ui.press("escape", until="best known")
        await ui.run("def running_sum(nums): return nums", until="Not yet")
        await ui.run(RIGHT_RUNNING_SUM, until="best known")
        await ui.press("ctrl+l", "tab", "tab")
        await ui.paste("O(n lo")
        await ui.press("ctrl+s")
        assert "Journal · running-sum" in ui.text
    assert "O(n lo" in journal.entries(study)[0].complexity_reason


@pytest.mark.slow
async def test_a_mistake_is_mended_then_solved_from_blank_and_the_draft_is_spared(study, set_now):
    set_now("2027-03-01T10:00")
    attempt(study, "softmax", "no-shift", source=NAIVE_SOFTMAX)
    draft = workspace.SolutionFile(study, study.catalog.exercise("softmax"))
    draft.save("my_old_draft")
    set_now("2027-03-02T10:00")
    async with sitting() as ui:
        await ui.press("enter", until="Find the fault")
        await ui.run(ui.app.screen.mend.right, until="Rated Good")
        await ui.press("u", until="Not rated")
        await ui.pilot.click("RatingBar", offset=(15, 1))
        await ui.sees("Rated Hard")
        await ui.press("enter", until="1 done")
    set_now("2027-03-09T10:00")
    async with sitting() as ui:
        await ui.press("enter", until="from blank")
        assert "my_old_draft" not in ui.text
        await ui.run(RIGHT_SOFTMAX, until="Cleared 1 mistake")
        await ui.press("enter", until="1 done")
    assert draft.path.read_text() == "my_old_draft"
    assert mistake_book.find(study, mistake_book.Filter())[0].state == "cleared"
    assert not workspace.solution_path(study, "softmax", from_blank=True).exists()


@pytest.mark.slow
async def test_a_problem_solved_elsewhere_is_logged_and_self_rated(study, set_now):
    set_now("2027-03-01T10:00")
    async with sitting() as ui:
        await ui.press("m", "a", until="solved elsewhere")
        await ui.paste("a[i] [/]")
        await ui.press(*["tab"] * 6, "enter", "down", "enter", "ctrl+s", until="✎")
        await ui.press("e")
        await ui.paste(AWKWARD_TEXT)
        await ui.press("enter", until=AWKWARD_TEXT)
    set_now("2027-03-02T10:00")
    async with sitting() as ui:
        await ui.press("enter", until="Solve a[i] [/] again")
        await ui.press("space", until=AWKWARD_TEXT)
        await ui.press("3", until="Cleared 1 mistake")


@pytest.mark.slow
async def test_settings_persist_and_reach_the_editor(study):
    async with sitting() as ui:
        await ui.press("comma", until="Minutes a day")
        await ui.press(
            "ctrl+u", "4", "5", "tab", "tab", "tab", "ctrl+u", "2", "ctrl+s", until="of 45 min"
        )
        ui.app.theme = "textual-light"
        await ui.until(lambda: ui.app.study.settings.theme == "textual-light")
    async with sitting() as ui:
        await ui.press(*TO_SOFTMAX, until="softmax.py")
        assert (ui.app.theme, ui.app.screen.editor.indent_width) == ("textual-light", 2)
        await ui.press("f1", until="Reset to the starter")


async def test_saving_settings_keeps_what_another_window_changed(study):
    async with sitting() as ui:
        await ui.press("comma", until="Minutes a day")
        study.change_settings(tab_size=2)
        await ui.press("ctrl+u", "4", "5", "ctrl+s", until="of 45 min")
        assert ui.app.study.settings.tab_size == 2


async def test_a_half_typed_note_survives_quitting_and_a_long_list_leaves_the_preview(study):
    for number in range(30):
        journal.save(study, journal.Entry(f"problem {number}", reason="other"))
    async with sitting() as ui:
        await ui.press("m", until="Enter opens it in full")
        await ui.press("e")
        await ui.paste("half a note")
    assert mistake_book.find(study, mistake_book.Filter())[0].note == "half a note"


async def test_a_wide_starter_opens_at_its_left_edge(study):
    async with sitting() as ui:
        ui.app.call_later(ui.app.go.to_step, Step(StepKind.DRILL, "score-probability"))
        await ui.sees("1  import numpy as np")


async def test_keys_that_arrive_in_a_burst_keep_their_order(study):
    async with sitting() as ui:
        await ui.press(*TO_SOFTMAX, *"return", "space", "x", "ctrl+r", until="Not yet")
    assert study.db.rows("SELECT source FROM attempt")[0][0].endswith("    return x\n")


async def test_a_request_for_more_digits_takes_the_light_themes_colour(study):
    study.change_settings(theme="textual-light")
    async with sitting() as ui:
        await ui.press("down", "enter", until="Question 1")
        await ui.press("7", "enter", until="significant digits")
        row, line = next(x for x in enumerate(ui.text.splitlines()) if "significant" in x[1])
        style = ui.app.screen.get_style_at(line.index("significant"), row)
        assert sum(style.bgcolor.triplet) - sum(style.color.triplet) > 300

import shlex
import sys

import pytest
from textual import events

from app.study.notebook import day_notes, runs
from app.tui.app import DailyGrad
from tests.tui.test_experiment import see, type_fast

SCRIPT = "import time; print('step 1 loss 2.5'); print('step 2 loss inf'); time.sleep(60)"


@pytest.mark.slow
async def test_a_script_is_started_watched_and_stopped(study):
    app = DailyGrad(study)
    async with app.run_test(size=(140, 40)) as pilot:
        await pilot.press("n", "t")
        await see(app, "Hypothesis")
        app.post_message(events.Paste(shlex.join([sys.executable, "-c", SCRIPT])))
        await pilot.pause()
        await pilot.press("ctrl+s")
        assert "running" in await see(app, "▲ inf")
        await pilot.press("s")
        await see(app, "· stopped · loss inf (best 2.5)")


async def test_pasted_logs_are_overlaid_and_a_note_is_kept(study):
    app = DailyGrad(study)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("w")
        await see(app, "What I learned")
        type_fast(app, "Shift [/] first")
        await see(app, "[/] first")
        await pilot.press("escape", "n")
        await see(app, "Press n")
        for last in ("1.25", "0.75"):
            app.post_message(events.Paste(f"step 1 loss 2 lr 0.1\nstep 2 loss {last} lr 0.2\n"))
            await see(app, f"loss {last}")
        await pilot.press("space", "down", "space", "p")
        shown = await see(app, "↑ loss")
        assert all(one.reference in shown for one in runs.recordings(study))
        await pilot.press("m", "c")
        assert "smoothed 0.6" in await see(app, "↑ lr")
    assert day_notes.read(study, study.today) == "Shift [/] first"

"""The main screens, as pictures. `pytest --snapshot-update` accepts a change."""

import pytest
from pytest_textual_snapshot import SVGImageExtension

from app.study.mistakes import journal, mending
from app.study.plan.days import Step
from app.study.plan.step_kinds import StepKind
from app.tui.app import DailyGrad
from app.tui.practice import solving
from app.views.verdict import headline
from tests.solutions import GLOBAL_MAX_SOFTMAX, NAIVE_SOFTMAX, RIGHT_SOFTMAX
from tests.study.learner import attempt
from tests.tui.driver import Driver

# The plugin sets this under the name that an older syrupy read.
SVGImageExtension.file_extension = "svg"

NARROW, WIDE = (80, 24), (140, 40)


async def workbench(ui):
    await ui.press("down", "down", "down", "enter", until="softmax.py")
    await ui.run(GLOBAL_MAX_SOFTMAX, until="Not yet")
    await ui.sees("streak 2")


async def experiment(ui):
    await ui.press(*["down"] * 5, "enter", until="Values and settings")
    await ui.press("1", "1", "1", "3", "3", "ctrl+r", until="Conclusion")


async def trace(ui):
    await workbench(ui)
    await ui.press("f12", until="def softmax")
    await ui.until(lambda: "Tracing…" not in ui.text)


async def scratch(ui):
    await ui.press("down", "enter", "ctrl+r", until="Run a snippet")
    await ui.press("down", "enter", until="array([nan, nan, nan])")
    await ui.until(lambda: "Running" not in ui.text)


async def milestone(ui):
    ui.app.go.to_step(Step(StepKind.MILESTONE, "pretrain"))
    await ui.sees("parts are yours")


async def prompting(ui):
    await milestone(ui)
    await ui.press("a", until="Start a story")


async def logged_runs(ui):
    await ui.press("n", until="Press n")
    for last in (1.25, 0.75):
        await ui.paste(f"step 1 loss 3\nstep 2 loss 2\nstep 3 loss {last}\n")
        await ui.sees(f"loss {last}")
    await ui.sees("Curves")


async def add_form(ui):
    await ui.press("p", "a", until="Paste a post")
    await ui.paste("# Notes on softmax\n\nSubtract the maximum first.\n")
    await ui.sees("Space ticks")
    ui.app.focused.cursor_blink = False


def keys(*pressed, until):
    return lambda ui: ui.press(*pressed, until=until)


SCREENS = {
    "today": (NARROW, "dark", keys(until="Today")),
    "lesson": (NARROW, "light", keys("down", "enter", until="From scores")),
    "workbench-narrow": (NARROW, "light", workbench),
    "workbench-wide": (WIDE, "dark", workbench),
    "experiment": (NARROW, "dark", experiment),
    "review": (NARROW, "dark", keys("enter", until="Find the fault")),
    "mistakes": (WIDE, "light", keys("m", until="Your fix")),
    "progress": (WIDE, "dark", keys("g", until="Mastery")),
    "plan": (NARROW, "light", keys("p", until="Days")),
    "scratch": (NARROW, "light", scratch),
    "trace": (NARROW, "dark", trace),
    "milestone": (NARROW, "light", milestone),
    "prompting": (NARROW, "dark", prompting),
    "logged-runs": (WIDE, "light", logged_runs),
    "add-form": (NARROW, "dark", add_form),
}


@pytest.mark.parametrize("name", SCREENS)
def test_screen(name, snap_compare, study, set_now, monkeypatch):
    size, theme, visit = SCREENS[name]
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr(solving, "headline", lambda verdict, _: headline(verdict))  # no timing
    monkeypatch.setattr(mending, "_planted", lambda *_: ())  # its search is timed
    set_now("2027-03-01T10:00")
    attempt(study, "softmax", "no-shift", source=NAIVE_SOFTMAX)
    attempt(study, "softmax", source=RIGHT_SOFTMAX)
    journal.save(study, journal.Entry("running-sum", approach="누적합", complexity="O(n)"))
    set_now("2027-03-02T10:00")
    study.change_settings(theme=f"textual-{theme}")

    async def arrive(pilot):
        await visit(Driver(pilot))

    assert snap_compare(DailyGrad(study), terminal_size=size, run_before=arrive)

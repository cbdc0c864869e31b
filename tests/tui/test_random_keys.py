"""Seeded random keys, pastes and resizes on every screen. DAILYGRAD_FUZZ=N walks N seeds."""

import os
import random

import pytest
from textual import events

from app.study.mistakes import journal
from app.study.notebook import importing, runs
from app.study.plan.days import Step
from app.study.plan.step_kinds import StepKind
from app.study.practice import questions
from app.tui.authoring.add_day import AddDayForm
from app.tui.milestones.prompt import PromptScreen
from app.tui.notebook.run_plot import RunPlot
from app.tui.practice.trace_dialog import TraceDialog
from app.tui.shell.navigation import DESTINATIONS
from tests.solutions import AWKWARD_TEXT, NAIVE_SOFTMAX, RIGHT_RUNNING_SUM
from tests.study.learner import attempt
from tests.tui.driver import key_event, sitting

KEYS = ["enter"] * 4 + [
    "escape",
    "tab",
    "shift+tab",
    "up",
    "down",
    "down",
    "left",
    "right",
    "space",
]
KEYS += [
    "backspace",
    "pagedown",
    "end",
    "ctrl+z",
    "ctrl+p",
    "1",
    "3",
    "x",
    "확",
    "left_square_bracket",
]
PASTES = [
    AWKWARD_TEXT,
    "확률\n\tnan\t-inf",
    "1e400",
    "\x1b[2J",
    "x\n" * 80,
    NAIVE_SOFTMAX,
    RIGHT_RUNNING_SUM,
]
SIZES = [(80, 24), (140, 40), (109, 30), (40, 12), (12, 4)]
LEAVING = ("quit", "suspend")
SEEDS = range(int(os.environ.get("DAILYGRAD_FUZZ", 1)))
STEPS_A_SCREEN = 14


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.slow
async def test_no_walk_crashes(study, set_now, seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    set_now("2027-03-01T10:00")
    attempt(study, "softmax", "no-shift", source=NAIVE_SOFTMAX)
    attempt(study, "sigmoid", "other")
    journal.save(study, journal.Entry(AWKWARD_TEXT, reason="other", note=AWKWARD_TEXT))
    questions.answer(study, questions.pose(study, "batch-mean"), None)
    set_now("2027-03-02T10:00")
    luck = random.Random(seed)
    async with sitting() as ui:
        app, today = ui.app, ui.app.today
        steps = [offer.step for offer in today.offers[:-1]]
        steps += [
            Step(kind, AWKWARD_TEXT, "own/day") for kind in (StepKind.TODO, StepKind.EXTERNAL)
        ]
        steps.append(Step(StepKind.MILESTONE, "spirals"))
        assert {step.kind for step in steps} == set(StepKind)
        assert len({review.form for review in today.reviews}) == 4
        doors = [(app.go.to_step, step) for step in steps] + [
            (app.go.to_place, p) for p in DESTINATIONS
        ]
        doors += [(app.go.to_review, review) for review in today.reviews]
        for door, where in doors:
            app.call_later(door, where)
            await ui.pilot.pause()
            for _ in range(STEPS_A_SCREEN):
                await stumble(ui, luck)
            await ui.settled()
            assert app.is_running
        app.call_later(app.go.to_place, "today")
        await ui.pilot.resize_terminal(80, 24)
        await ui.sees("Today")
    assert study.db.rows("PRAGMA integrity_check") == [("ok",)]


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
async def test_no_walk_crashes_on_the_inner_screens(study, seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    luck = random.Random(seed)
    for last in ("1.5", "nan"):
        (log,) = importing.read_text(f"step 1 loss 2\nstep 2 loss {last}\n", "log")
        runs.save(study, log.recording)
    softmax, pretrain = study.catalog.exercise("softmax"), study.catalog.milestone("pretrain")
    async with sitting() as ui:
        lesson = ui.app.today.day.steps[0]
        screens = [
            lambda: TraceDialog(softmax, NAIVE_SOFTMAX, "[1000, 0]"),
            lambda: PromptScreen(pretrain, 1, Step(StepKind.MILESTONE, "pretrain")),
            lambda: RunPlot(runs.recordings(study)),
            lambda: AddDayForm("numerics"),
            None,
        ]
        for screen in screens:
            ui.app.call_later(ui.app.go.to_step, lesson)
            await ui.pilot.resize_terminal(80, 24)
            await ui.sees("From scores")
            if screen:
                ui.app.call_later(lambda screen=screen: ui.app.push_screen(screen()))
                await ui.pilot.pause()
            else:
                await ui.press("ctrl+r", "enter", until="Scratch")
            for _ in range(STEPS_A_SCREEN):
                await stumble(ui, luck)
            await ui.settled()
            assert ui.app.is_running


async def stumble(ui, luck):
    bound = ui.app.screen.active_bindings
    leaving = {key for key, active in bound.items() if active.binding.action.endswith(LEAVING)}
    own = sorted(key for key, active in bound.items() if active.tooltip and key not in leaving)
    roll = luck.random()
    if roll < 0.05:
        await ui.pilot.resize_terminal(*luck.choice(SIZES))
    elif roll < 0.15:
        ui.app.post_message(events.Paste(luck.choice(PASTES)))
    else:
        key = luck.choice(own if own and roll < 0.55 else KEYS)
        ui.app.post_message(key_event(key))
    if luck.random() < 0.7:  # the rest arrive in bursts, as they do over a slow link
        await ui.settled()

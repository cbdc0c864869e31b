"""Running a milestone, or prompting its models, in a child process on the learner's passed code."""

import math
import random
from typing import Any

from drills.core.errors import Refused
from drills.core.runner import Runner
from drills.core.verdict import Halt
from drills.milestones.catalog import MILESTONES, Milestone
from drills.milestones.report import Progress, Reply, Report, Setup

TASKS = "drills.milestones.tasks"
LARGEST_SEED = 2**32 - 1


def new_runner() -> Runner:
    return Runner([TASKS])


def read_seed(text: str) -> int:
    digits = text.strip()
    if not (digits.isdecimal() and len(digits) < 20 and int(digits) <= LARGEST_SEED):
        raise Refused(f"A seed is a whole number from 0 to {LARGEST_SEED:,}.")
    return int(digits)


def run(runner: Runner, milestone: Milestone, setup: Setup, progress: Progress) -> Report:
    """Stopping the runner loses at most a second of training: the next run goes on from there."""
    report: Report = _in_child(runner, "run", progress, name=milestone.id, setup=setup)
    return report


def ask(
    runner: Runner,
    milestone: Milestone,
    setup: Setup,
    text: str,
    progress: Progress,
    *,
    likeliest: bool = False,
) -> list[Reply]:
    """With `likeliest`, each model always takes its likeliest token. Otherwise it draws afresh."""
    if not milestone.models:
        others = ", ".join(one.id for one in MILESTONES.values() if one.models)
        raise Refused(f"{milestone.id} leaves no model to prompt. These do: {others}.")
    choices = {"temperature": 0.0 if likeliest else 1.0, "draw": random.getrandbits(32)}
    replies: list[Reply] = _in_child(
        runner, "ask", progress, name=milestone.id, setup=setup, text=text, **choices
    )
    return replies


def _in_child(runner: Runner, task: str, progress: Progress, **arguments: Any) -> Any:
    try:
        return runner.run(f"{TASKS}:{task}", limit=math.inf, progress=progress, **arguments)
    except Halt as halt:
        raise Refused(
            f"The run ended early. {halt.verdict.summary} Run it again to go on from the last save."
        ) from halt

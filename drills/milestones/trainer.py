"""Taking a stage from its saved state, or from its seed, to its last step."""

import contextlib
import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import batched
from pathlib import Path
from statistics import fmean
from time import monotonic, process_time

import numpy as np

from drills.core.clock import CLOCK
from drills.milestones import saved, your_code
from drills.milestones.model import Params
from drills.milestones.report import Chart, Point, Progress, Report, Setup
from drills.milestones.saved import Provenance
from drills.milestones.stage import Stage, State, TakeStep

# Raise it when a change to the corpus, the model or a step makes saved weights wrong.
RECIPES_VERSION = 1
LOSS_POINTS = 50
# Round numbers of steps, so that the stages' points share rows in the notebook.
BLOCKS = (2, 5, 10, 20, 50, 100, 200)
REPORT_EVERY_S = 0.25
SAVE_EVERY_S = 1.0
STALLED_AFTER_S = 120.0
# A stage that will take this long is worth one step under the profiler.
SLOW_STAGE_S = 300.0
PACE_KNOWN_AFTER_S = 1.5


@dataclass(frozen=True)
class Trained:
    weights: Params
    # One for each step.
    losses: list[float]
    # The curves of its score chart, by name.
    measures: dict[str, list[Point]]

    @property
    def last_loss(self) -> float:
        """The mean over the last fiftieth of the steps."""
        return fmean(self.losses[-math.ceil(len(self.losses) / LOSS_POINTS) :] or [math.nan])


class Trainer:
    def __init__(self, setup: Setup, progress: Progress | None = None) -> None:
        self.setup = setup
        self.report = Report()
        self._progress = progress
        self._trained: dict[Stage, Trained] = {}
        self._reported_at = -math.inf

    def scaled(self, count: int, least: int = 2) -> int:
        return max(min(least, count), round(count * self.setup.effort))

    def announce(self, stage: str, step: int = 0, steps: int = 0) -> None:
        """Say how far the run is. Each call also shows that it has not hung."""
        CLOCK.start(STALLED_AFTER_S)
        report = self.report
        is_due = stage != report.stage or monotonic() - self._reported_at >= REPORT_EVERY_S
        if stage != report.stage:
            report.seconds_left = 0
        report.stage, report.step, report.steps = stage, step, steps
        if self._progress and is_due:
            self._reported_at = monotonic()
            self._progress(report)

    def train(self, stage: Stage, *, keep: bool = True) -> Trained:
        """The stages before it are trained first. Without `keep`, it leaves the disk alone."""
        if stage not in self._trained:
            start = self.train(stage.after, keep=keep).weights if stage.after else {}
            run = _Run(self, replace(stage, steps=self.scaled(stage.steps)), start, keep)
            self._trained[stage] = run.finish()
        return self._trained[stage]

    def warn(self, message: str) -> None:
        if message not in self.report.warnings:
            self.report.warnings.append(message)


class _Pace:
    """How fast steps have gone since `first`. Both forecasts are 0 until that is known."""

    def __init__(self, first: int) -> None:
        self._first, self._began, self._cpu_began = first, monotonic(), process_time()

    def seconds_left(self, steps: int, step: int) -> float:
        return self._each(monotonic() - self._began, step) * (steps - step)

    def cpu_seconds_for(self, steps: int, step: int) -> float:
        return self._each(process_time() - self._cpu_began, step) * steps

    def _each(self, seconds: float, step: int) -> float:
        is_known = seconds >= PACE_KNOWN_AFTER_S and step > self._first
        return seconds / (step - self._first) if is_known else 0


class _Run:
    def __init__(self, trainer: Trainer, stage: Stage, start: Params, keep: bool) -> None:
        self._trainer, self._stage, self._start = trainer, stage, start
        self._setup = setup = trainer.setup
        self._report = trainer.report
        self._folder = setup.folder if keep else None
        recipe = f"{RECIPES_VERSION} {setup.seed} {setup.effort} {stage!r}"
        self._origin = Provenance(recipe, your_code.digests(stage.drills, setup.sources))
        # The steps behind each point of the loss curve. Every second point is also measured.
        self._block = next((n for n in BLOCKS if n * LOSS_POINTS >= stage.steps), BLOCKS[-1])

    def finish(self) -> Trained:
        stage = self._stage
        self._trainer.announce(stage.label)
        state = self._recall()
        if state is None or not self._is_over(state):
            params, take_step = stage.prepare(self._start, self._generator(0))
            if state is None:
                m, v = ({name: np.zeros_like(a) for name, a in params.items()} for _ in "mv")
                state = State(
                    {name: a.copy() for name, a in params.items()}, m, v, self._generator(1)
                )
                self._measure(state)
            self._show(state)
            self._take_steps(state, take_step)
            self._save(replace(state, m={}, v={}))
        if state.fault:
            self._trainer.warn(state.fault)
        self._show(state)
        return Trained(stage.weights(state.params, self._start), state.losses, state.measures)

    def _take_steps(self, state: State, take_step: TakeStep) -> None:
        stage, pace = self._stage, _Pace(state.step)
        saved_at, is_profiled = monotonic(), not self._setup.sources
        while not self._is_over(state):
            if not is_profiled and pace.cpu_seconds_for(stage.steps, state.step) > SLOW_STAGE_S:
                is_profiled = True
                self._name_slow_drill(lambda: self._step(state, take_step))
            else:
                self._step(state, take_step)
            if monotonic() - saved_at >= SAVE_EVERY_S and not self._is_over(state):
                self._save(state)
                saved_at = monotonic()
            self._report.seconds_left = pace.seconds_left(stage.steps, state.step)
            self._trainer.announce(stage.label, state.step, stage.steps)

    def _step(self, state: State, take_step: TakeStep) -> None:
        before, loss = state.params, take_step(state)
        if not (math.isfinite(loss) and all(np.isfinite(a).all() for a in state.params.values())):
            state.params = before
            state.fault = (
                f"{self._stage.label} ended at {self._stage.step_name} {state.step + 1:,}, where "
                "the loss or the weights became nan or infinite."
            )
            return
        state.losses.append(float(loss))
        if state.step % (2 * self._block) == 0 or self._is_over(state):
            self._measure(state)
            self._show(state)
        elif state.step % self._block == 0:
            self._draw(state)

    def _name_slow_drill(self, step: Callable[[], None]) -> None:
        if drill := your_code.slowest(step):
            self._trainer.warn(
                f"Much of the time goes to your {drill}. Whole-array operations in place of its "
                "Python loops would shorten the run."
            )

    def _is_over(self, state: State) -> bool:
        return state.step >= self._stage.steps or bool(state.fault)

    def _generator(self, purpose: int) -> np.random.Generator:
        """Stages that start from the same weights draw the same numbers, so they compare fairly."""
        depth, earlier = 0, self._stage.after
        while earlier:
            depth, earlier = depth + 1, earlier.after
        return np.random.default_rng([purpose, depth, self._setup.seed])

    def _measure(self, state: State) -> None:
        weights = self._stage.weights(state.params, self._start)
        for name, value in self._stage.measure(weights).items():
            state.measures.setdefault(name, []).append((state.step, value))

    def _show(self, state: State) -> None:
        self._draw(state)
        self._stage.illustrate(self._stage.weights(state.params, self._start), self._report)

    def _draw(self, state: State) -> None:
        stage = self._stage
        blocks = batched(enumerate(state.losses, 1), self._block, strict=False)
        curve: list[Point] = [(b[-1][0], fmean(loss for _, loss in b)) for b in blocks]
        self._report.draw(
            stage.loss_chart,
            Chart(stage.step_name, stage.loss_quantity, stage.log_loss, {stage.label: curve}),
        )
        self._report.draw(
            stage.score_chart, Chart(stage.step_name, stage.score_quantity, False, state.measures)
        )

    def _path(self, folder: Path, finished: bool) -> Path:
        return saved.path_of(folder, self._setup.seed, self._stage.name, finished=finished)

    def _recall(self) -> State | None:
        if not self._folder:
            return None
        found = [
            one for done in (True, False) if (one := saved.load(self._path(self._folder, done)))
        ]
        label, restarts = self._stage.label, self._report.restarts
        if state := next((state for origin, state in found if origin == self._origin), None):
            if self._is_over(state):
                self._report.reused.append(label)
            else:
                restarts.append(f"{label} went on from {self._stage.step_name} {state.step:,}.")
            return state
        if found and (changed := found[-1][0].changed_drills(self._origin)):
            restarts.append(f"{label} was trained again, for your changes to {', '.join(changed)}.")
        return None

    def _save(self, state: State) -> None:
        if not (self._folder and self._setup.save):
            return
        try:
            saved.save(self._path(self._folder, self._is_over(state)), self._origin, state)
        except OSError as error:
            self._trainer.warn(
                f"Weights could not be saved in {self._folder}: {error.strerror}. The run is "
                "unharmed, and what is missing will be trained again when it is needed."
            )
            return
        if self._is_over(state):
            with contextlib.suppress(OSError):
                self._path(self._folder, finished=False).unlink()

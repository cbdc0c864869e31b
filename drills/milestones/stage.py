"""A stage is one training run: where its weights start, and how it takes a step."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import ClassVar

import numpy as np

from drills import earlier as drill
from drills.milestones.model import Params
from drills.milestones.report import Point, Report

MAX_NORM = 1.0
WARMUP_SHARE = 0.02


@dataclass
class State:
    """All that a stage needs to go on as if it had never stopped."""

    params: Params
    m: Params
    v: Params
    rng: np.random.Generator
    # One for each step taken.
    losses: list[float] = field(default_factory=list)
    measures: dict[str, list[Point]] = field(default_factory=dict)
    # Why it ended early, if it did.
    fault: str = ""

    @property
    def step(self) -> int:
        return len(self.losses)


# Draws its own batch, and returns the loss and the gradients.
type Loss = Callable[[Params, np.random.Generator], tuple[float, Params]]
# Replaces the state's params, m and v, and returns the loss.
type TakeStep = Callable[[State], float]


@dataclass(frozen=True, kw_only=True)
class Stage(ABC):
    """Its fields are its recipe: saved weights belong to the stage with the same `repr`."""

    # The drills that shape its weights.
    drills: ClassVar[tuple[str, ...]] = ()
    # Stages with one title share a chart.
    loss_chart: ClassVar[str] = "Loss"
    score_chart: ClassVar[str] = "Held-out score"
    loss_quantity: ClassVar[str] = "loss"
    score_quantity: ClassVar[str] = ""
    step_name: ClassVar[str] = "step"
    log_loss: ClassVar[bool] = False

    name: str
    label: str
    steps: int
    peak_rate: float
    weight_decay: float = 0.0
    # The stage whose weights it starts from.
    after: Stage | None = None

    @abstractmethod
    def prepare(self, origin: Params, rng: np.random.Generator) -> tuple[Params, TakeStep]:
        """The first values of what is trained, and the step. `origin` is what `after` left."""

    def weights(self, params: Params, origin: Params) -> Params:
        """The whole model, from the part of it that is trained."""
        return params

    def measure(self, weights: Params) -> dict[str, float]:
        """The next point of each curve in the score chart."""
        return {}

    def illustrate(self, weights: Params, report: Report) -> None:
        """Show what the model does by now."""
        return

    def adamw(self, loss: Loss) -> TakeStep:
        return lambda state: self.train_loop(
            loss, state, state.step + 1, state.step + 1, self.steps
        )

    def train_loop(self, loss: Loss, state: State, first: int, last: int, total: int) -> float:
        state.params, state.m, state.v, losses = drill.train_loop(
            lambda params: loss(params, state.rng),
            *(state.params, state.m, state.v, first, last),
            *(self.peak_rate, int(WARMUP_SHARE * total), total, self.weight_decay, MAX_NORM),
        )
        return float(np.mean(losses))

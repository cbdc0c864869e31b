"""Day 27: SGD against AdamW on a deep network, and a run that is stopped and resumed."""

import math
from dataclasses import dataclass

import numpy as np

from drills import earlier as drill
from drills.milestones import catalog
from drills.milestones.model import Params
from drills.milestones.report import Score
from drills.milestones.spirals import OnSpirals, accuracy, new_network, spiral_examples
from drills.milestones.stage import State, TakeStep
from drills.milestones.trainer import Trainer

WIDTHS = (2, *[32] * 8, 2)
EXAMPLES = 600
BATCH_SIZE = 50
BATCHES = math.ceil(EXAMPLES / BATCH_SIZE)
MOMENTUM = 0.9


@dataclass(frozen=True, kw_only=True)
class Racer(OnSpirals):
    """Every racer has the same examples, first weights and order of batches."""

    drills = catalog.RACE
    step_name = "epoch"

    steps: int = 80

    def prepare(self, origin: Params, rng: np.random.Generator) -> tuple[Params, TakeStep]:
        X, targets = spiral_examples(EXAMPLES, rng)

        def take_step(state: State) -> float:
            return self.epoch(state, list(drill.iterate_batches(X, targets, BATCH_SIZE, state.rng)))

        return new_network(WIDTHS, rng), take_step

    def epoch(self, state: State, batches: list[tuple[np.ndarray, np.ndarray]]) -> float:
        coming, done = iter(batches), state.step * BATCHES
        return self.train_loop(
            lambda params, _: drill.mlp_backward(*next(coming), params),
            *(state, done + 1, done + len(batches), self.steps * BATCHES),
        )


@dataclass(frozen=True, kw_only=True)
class Sgd(Racer):
    def epoch(self, state: State, batches: list[tuple[np.ndarray, np.ndarray]]) -> float:
        losses = []
        for X, targets in batches:
            loss, grads = drill.mlp_backward(X, targets, state.params)
            state.params, state.m = drill.sgd_momentum(
                state.params, grads, state.m, self.peak_rate, MOMENTUM
            )
            losses.append(loss)
        return float(np.mean(losses))


@dataclass(frozen=True, kw_only=True)
class Resumed(Racer):
    """Half way, nothing survives but the bytes of the learner's checkpoint."""

    def epoch(self, state: State, batches: list[tuple[np.ndarray, np.ndarray]]) -> float:
        loss = super().epoch(state, batches)
        if state.step + 1 == self.steps // 2:
            step = (state.step + 1) * BATCHES
            data = drill.Checkpoint().save(state.params, state.m, state.v, step, state.rng)
            params, state.m, state.v, _, state.rng = drill.Checkpoint().load(data)
            # The order of the keys is the order in which the gradients' norm is summed.
            state.params = {name: params[name] for name in state.params}
        return loss


def race(trainer: Trainer) -> dict[str, Score]:
    sgd = trainer.train(Sgd(name="race-sgd", label="SGD", peak_rate=0.01))
    adamw = trainer.train(Racer(name="race-adamw", label="AdamW", peak_rate=0.005))
    resumed = trainer.train(Resumed(name="race-resumed", label="AdamW, resumed", peak_rate=0.005))
    gap = max(float(np.abs(a - resumed.weights[name]).max()) for name, a in adamw.weights.items())
    verdict = "the weights are identical" if gap == 0 else "the checkpoint lost something"
    return {
        "sgd": Score(accuracy(sgd.weights), "of new points right after SGD", ".1%"),
        "adamw": Score(accuracy(adamw.weights), "of new points right after AdamW", ".1%"),
        "sgd_loss": Score(sgd.last_loss, "SGD's last training loss", ".2g"),
        "adamw_loss": Score(adamw.last_loss, "AdamW's last training loss", ".2g"),
        "resume_gap": Score(gap, f"the largest change from resuming: {verdict}", ".2g"),
    }

"""Day 20: the learner's autograd trains a network to part two spirals."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from drills import earlier as drill
from drills.milestones import catalog
from drills.milestones.model import Params
from drills.milestones.report import Boundary, Report, Score
from drills.milestones.stage import Stage, State, TakeStep
from drills.milestones.trainer import Trainer

type Examples = tuple[np.ndarray, np.ndarray]

TURNS = 1.5
NOISE = 0.025
RADIUS = 0.92
BOUNDARY_CELLS = 112
EXAMPLES_DRAWN = 200
# Inputs of about unit variance suit the first weights.
STRETCH = 3


def spiral_examples(count: int, rng: np.random.Generator) -> Examples:
    targets = np.arange(count) % 2
    along = np.sqrt(rng.uniform(0.01, 1, count))
    angles = 2 * np.pi * TURNS * along + np.pi * targets
    points = RADIUS * along[:, None] * np.column_stack([np.cos(angles), np.sin(angles)])
    return (STRETCH * rng.normal(points, NOISE)).astype(np.float32), targets


def new_network(widths: tuple[int, ...], rng: np.random.Generator) -> Params:
    params = {}
    for n, (inputs, outputs) in enumerate(pairwise(widths), 1):
        params[f"W{n}"] = drill.weight_init(inputs, outputs, 2.0, rng)
        params[f"b{n}"] = np.zeros(outputs, np.float32)
    return params


def classes(params: Params, X: np.ndarray) -> np.ndarray:
    for n in range(1, len(params) // 2 + 1):
        X = (np.maximum(X, 0) if n > 1 else X) @ params[f"W{n}"] + params[f"b{n}"]
    found: np.ndarray = X.argmax(axis=-1)
    return found


def held_out() -> Examples:
    return spiral_examples(1000, np.random.default_rng(0))


def accuracy(params: Params) -> float:
    X, targets = held_out()
    return float((classes(params, X) == targets).mean())


@dataclass(frozen=True, kw_only=True)
class OnSpirals(Stage):
    score_chart = "Held-out accuracy"
    score_quantity = "accuracy"
    log_loss = True

    def measure(self, weights: Params) -> dict[str, float]:
        return {self.label: accuracy(weights)}

    def illustrate(self, weights: Params, report: Report) -> None:
        centres = STRETCH * ((2 * np.arange(BOUNDARY_CELLS) + 1) / BOUNDARY_CELLS - 1)
        grid = np.stack(np.meshgrid(centres, -centres), axis=-1).astype(np.float32)
        rows = tuple("".join(map(str, row)) for row in classes(weights, grid).tolist())
        X, targets = (part[:EXAMPLES_DRAWN] for part in held_out())
        examples = zip(*(X.T / STRETCH).tolist(), targets.tolist(), strict=True)
        report.boundary = Boundary(rows, tuple(examples))


@dataclass(frozen=True, kw_only=True)
class Autograd(OnSpirals):
    """Plain gradient descent, since the optimisers come a week later."""

    drills = catalog.SPIRALS

    name: str = "spirals"
    label: str = "Network"
    steps: int = 5000
    peak_rate: float = 0.06

    def prepare(self, origin: Params, rng: np.random.Generator) -> tuple[Params, TakeStep]:
        X, targets = spiral_examples(600, rng)

        def take_step(state: State) -> float:
            tensors = {name: drill.Tensor(array) for name, array in state.params.items()}
            out = drill.Tensor(X)
            for n in range(1, len(tensors) // 2 + 1):
                out = (out.relu() if n > 1 else out) @ tensors[f"W{n}"] + tensors[f"b{n}"]
            out.backward(drill.cross_entropy_grad(out.data, targets))
            rate = self.peak_rate * (1 - state.step / self.steps)
            state.params = {name: t.data - rate * t.grad for name, t in tensors.items()}
            return float(drill.cross_entropy_logits(out.data, targets))

        return new_network((2, 48, 48, 2), rng), take_step


def learn_spirals(trainer: Trainer) -> dict[str, Score]:
    trained = trainer.train(Autograd())
    return {
        "accuracy": Score(
            accuracy(trained.weights), "of 1,000 new points on the right side", ".1%"
        ),
        "loss": Score(trained.last_loss, "on the training points", ".3g"),
    }

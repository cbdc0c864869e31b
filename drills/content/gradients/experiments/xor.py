"""Learning XOR, with and without ReLU

XOR is 1 when exactly one of two inputs is 1. Two networks, each with eight hidden units and the
same starting weights, learn its four examples by gradient descent. A cell shows the loss after the
last of the `steps` (300 to begin with). Guessing 50% every time scores ln 2 = 0.693.

- **relu** has `max(0, z)` between its two layers.
- **linear** has nothing between them.
- **yours** runs the weights that **relu** learnt through your network, so the two should agree.

Afterwards, give them more steps, or an easier `task`.
"""

from collections.abc import Callable

import numpy as np

from drills.experiments.author import Array, Choice, Conclusion, Experiment, Number, Sweep, Table
from drills.numerics.stable import sigmoid

INPUTS = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]])
TASKS = {"xor": np.array([0, 1, 1, 0]), "and": np.array([0, 0, 0, 1]), "or": np.array([0, 1, 1, 1])}
HIDDEN = 8


def train(rate: float, task: Array, steps: int, relu: bool) -> tuple[Array, Array, Array, Array]:
    random = np.random.default_rng(0)
    w1, b1 = random.normal(size=(2, HIDDEN)), np.zeros(HIDDEN)
    w2, b2 = random.normal(size=HIDDEN) / np.sqrt(HIDDEN), np.zeros(1)
    for _ in range(steps):
        z = INPUTS @ w1 + b1
        passes = z > 0 if relu else 1
        hidden = z * passes
        step = rate * (sigmoid(hidden @ w2 + b2) - task) / len(task)
        back = np.outer(step, w2) * passes
        w1, b1 = w1 - INPUTS.T @ back, b1 - back.sum(axis=0)
        w2, b2 = w2 - hidden.T @ step, b2 - step.sum()
    return w1, b1, w2, b2


def loss(logits: Array, task: Array) -> float:
    return float(np.logaddexp(0, np.where(task, -logits, logits)).mean())


def final_loss(rate: float, task: Array, steps: int, relu: bool) -> float:
    w1, b1, w2, b2 = train(rate, task, steps, relu)
    z = INPUTS @ w1 + b1
    return loss((np.maximum(z, 0) if relu else z) @ w2 + b2, task)


def yours(function: Callable[..., Array], rate: float, task: Array, steps: int) -> float:
    w1, b1, w2, b2 = train(rate, task, steps, relu=True)
    # The drill has a logit for each class, so "no" gets the logit 0.
    no, yes = function(INPUTS, w1, b1, np.outer(w2, [0, 1]), b2 * [0, 1]).T
    return loss(yes - no, task)


def judge(result: float) -> tuple[float, str]:
    if not result < 1:
        return result, "diverged"
    return result, "solved" if result < 0.1 else "partway" if result < 0.65 else "chance"


def conclude(table: Table, task: Array) -> Conclusion:
    solved = {name: len(table.inputs_where(name, "solved")) for name in table.variants}
    separable = task[0] + task[3] != 0
    line = "which is enough for this task" if separable else "so on XOR it can never beat ln 2"
    return {f"{name}_solved": count for name, count in solved.items()}, (
        f"Of {len(table.rows)} learning rates, {solved['relu']} solved it with ReLU and "
        f"{solved['linear']} without. Two linear layers are one linear layer, {line}."
    )


EXPERIMENT = Experiment(
    sweep=Sweep(
        "rate", "The learning rate", "1e-4, 0.01, 0.3, 1, 3, 1000", low=0, high=1e6, most=20
    ),
    settings={
        "task": Choice("The function to learn", TASKS),
        "steps": Number("Gradient steps", 300, low=1, high=800, whole=True),
    },
    variants={
        "relu": lambda rate, task, steps: final_loss(rate, task, steps, relu=True),
        "linear": lambda rate, task, steps: final_loss(rate, task, steps, relu=False),
    },
    judge=judge,
    question="Where does the ReLU network end up at each learning rate?",
    statuses={
        "solved": "Loss under 0.1",
        "partway": "Loss from 0.1 to 0.65",
        "chance": "Loss from 0.65 to 1: about as good as guessing",
        "diverged": "Loss of 1 or more, or nan",
    },
    conclude=conclude,
    labels={"relu_solved": "rates that solve it with ReLU", "linear_solved": "without ReLU"},
    drill="relu-network",
    yours=yours,
    log_x=True,
    log_y=True,
)

"""Can you measure a gradient cheaply?

A layer has 16 × 16 = 256 weights, and you may run it only so many times. Each central difference
takes two runs. A cell shows how much of the true gradient's progress you would make by stepping as
far along your estimate: 1 is all of it, and 0 is none.

- **together** nudges all the weights at once, each up or down at random. It credits the change in
  the loss to every one of them, and averages over many such tries.
- **one-by-one** nudges one weight at a time, and leaves at 0 those that it has no runs for.
- **formula** is `x.T @ d_out`, which needs one run and one more product.
"""

from collections.abc import Callable

import numpy as np

from drills.experiments.author import Array, Conclusion, Experiment, Number, Sweep

ROWS = 8
STEP = 1e-5


def layer(width: int) -> tuple[Array, Array]:
    rng = np.random.default_rng(0)
    return rng.normal(size=(ROWS, width)), rng.normal(size=(width, width))


def measured(nudges: Array, width: int) -> Array:
    """The loss is half the sum of the squared outputs, so d_out is the output itself."""
    x, W = layer(width)
    above, below = (((x @ (W + h * nudges)) ** 2).sum(axis=(1, 2)) / 2 for h in (STEP, -STEP))
    return np.tensordot((above - below) / (2 * STEP), nudges, 1)


def together(runs: int, width: int) -> Array:
    signs = np.random.default_rng(1).choice([-1.0, 1.0], (runs // 2, width, width))
    return measured(signs, width) / len(signs)


def one_by_one(runs: int, width: int) -> Array:
    order = np.random.default_rng(1).permutation(width**2)[: runs // 2]
    return measured(np.eye(width**2)[order].reshape(-1, width, width), width)


def formula(width: int) -> Array:
    x, W = layer(width)
    gradient: Array = x.T @ (x @ W)
    return gradient


def yours(function: Callable[..., tuple[Array, ...]], width: int) -> Array:
    x, W = layer(width)
    return function(x @ W, x, W)[1]


def judge(result: Array, width: int) -> tuple[float, str]:
    true = formula(width)
    share = float(np.vdot(result, true) / (np.linalg.norm(result) * np.linalg.norm(true)))
    return share, "all" if share > 0.99 else "most" if share > 0.5 else "little"


def conclude(width: int) -> Conclusion:
    runs = 2 * width**2
    share, _ = judge(together(runs, width), width)
    return {"runs_for_all": runs, "together_then": share}, (
        f"One by one, the whole gradient takes {runs:,} runs. Nudging all the weights together "
        f"reaches {share:.0%} with as many, since two runs give one number however you nudge. A "
        f"128 × 128 layer would take {2 * 128**2:,} runs. The formula takes one at any size."
    )


EXPERIMENT = Experiment(
    sweep=Sweep(
        "runs", "Runs of the layer", "2, 20, 100, 512, 4000", low=2, high=8000, whole=True, most=12
    ),
    settings={"width": Number("Inputs, and outputs", 16, low=2, high=24, whole=True)},
    variants={"together": together, "one-by-one": one_by_one, "formula": formula},
    judge=judge,
    question="How much of the gradient do you get by nudging all the weights together?",
    statuses={"all": "Over 99%", "most": "Over half", "little": "Half or less"},
    conclude=conclude,
    labels={"runs_for_all": "runs needed, one by one", "together_then": "together, with as many"},
    drill="linear-backward",
    yours=yours,
    as_is=True,
    log_x=True,
)

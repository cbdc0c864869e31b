"""How large should the guard on log(0) be?

A model says p = 1 and the label is 0, so the logistic cost needs log(1 − p) = log(0). A small
`guard` is meant to keep that finite. A cell shows what this miss costs, in float32 to begin with,
which keeps about 7 digits.

- **clip** first moves p into `[guard, 1 - guard]`.
- **add** takes `log(p + guard)` and `log(1 - p + guard)`.
- **yours** is your logistic cost. It brings its own guard, so every row is the same.

A guard should also leave honest predictions alone, so each is tried on p = 0.99 with label 1 too.
"""

from collections.abc import Callable

import numpy as np

from drills.experiments.author import (
    Array,
    Choice,
    Conclusion,
    DType,
    Experiment,
    Sweep,
    dtypes,
    edge,
)

HONEST = 0.99
LARGEST = 0.5


def costs(yes: Array, no: Array, miss: int) -> Array:
    """The costs of the miss and of the honest prediction, from the chances of each label."""
    return np.asarray(-np.log(np.where([miss == 0, True], yes, no)))


def clip(guard: float, miss: int, dtype: DType) -> Array:
    p = np.clip(np.array([miss, HONEST], dtype), dtype.type(guard), dtype.type(1 - guard))
    return costs(p, dtype.type(1) - p, miss)


def add(guard: float, miss: int, dtype: DType) -> Array:
    p, small = np.array([miss, HONEST], dtype), dtype.type(guard)
    return costs(p + small, dtype.type(1) - p + small, miss)


def yours(function: Callable[..., Array], miss: int, dtype: DType) -> Array:
    examples = np.array([[miss, 1 - miss], [HONEST, 1]], dtype)
    return np.array([function(example[:1], example[1:]) for example in examples]).reshape(2)


def judge(result: Array, dtype: DType) -> tuple[float, str]:
    missed, honest = result.astype(float)
    if not np.isfinite(missed):
        return missed, "inf"
    unguarded = -np.log(float(dtype.type(HONEST)))
    return missed, "ok" if abs(honest / unguarded - 1) < 0.05 else "biased"


def conclude(miss: int, dtype: DType) -> Conclusion:
    for_clip, _ = edge(lambda guard: np.isfinite(clip(guard, miss, dtype)[0]), high=LARGEST)
    for_add, _ = edge(lambda guard: np.isfinite(add(guard, miss, dtype)[0]), high=LARGEST)
    cause = "1 − guard rounds to 1" if miss else "the guard rounds to 0"
    return {"clip_fails_up_to": for_clip, "add_fails_up_to": for_add}, (
        f"In {dtype}, clipping does nothing for a guard up to {for_clip:.3g}, because {cause}. "
        f"Adding keeps the cost finite for any guard above {for_add:.3g}. Either way the guard, "
        "and not the model, sets what the miss costs."
    )


EXPERIMENT = Experiment(
    sweep=Sweep(
        "guard", "The size of the guard", "1e-15, 1e-12, 1e-8, 1e-7, 1e-4, 0.1", low=0, high=LARGEST
    ),
    settings={
        "dtype": dtypes("float32"),
        "miss": Choice("The wrong prediction: p = 1, or p = 0", {"at-one": 1, "at-zero": 0}),
    },
    variants={"clip": clip, "add": add},
    judge=judge,
    question="What does clipping achieve with each guard?",
    statuses={
        "ok": "A finite cost, and the honest prediction is left alone",
        "inf": "The cost is still infinite, or nan",
        "biased": "Finite, but the honest prediction's cost moves by 5% or more",
    },
    conclude=conclude,
    labels={
        "clip_fails_up_to": "clipping fails for a guard up to",
        "add_fails_up_to": "adding fails for a guard up to",
    },
    drill="binary-cross-entropy",
    yours=yours,
    log_x=True,
)

"""The same two words, later in the book

Thirty-two queries stand 3 places after their keys. Every pair is moved `shift` places along. A cell
shows how much the scores change, as a share of their size.

- **float32** is RoPE, with its angles worked out in float32, which holds about 7 digits.
- **float64** is RoPE, with about 16 digits.
- **added** adds the sinusoidal rows to the query and the key, and turns nothing.
"""

from collections.abc import Callable

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Sweep, Table

type Place = Callable[[Array, Array], Array]

PAIRS, WIDTH, DISTANCE = 32, 64, 3
BASE = 10_000.0


def rope32(x: Array, positions: Array) -> Array:
    speeds = BASE ** (-np.arange(0, WIDTH, 2) / WIDTH)
    angles = np.outer(positions.astype(np.float32), speeds.astype(np.float32))
    # Multiplying the complex number a + bi by exp(i · angle) turns the point (a, b).
    return np.asarray(x.view(complex) * np.exp(1j * angles.astype(float))).view(float)


def added(x: Array, positions: Array) -> Array:
    return np.asarray(x + drill.sinusoidal_positions(positions, WIDTH, BASE))


def change(place: Place, shift: int) -> float:
    Q, K = np.random.default_rng(0).normal(size=(2, PAIRS, WIDTH))
    before, after = (
        np.vecdot(place(Q, np.full(PAIRS, at + DISTANCE)), place(K, np.full(PAIRS, at)))
        for at in (0, shift)
    )
    return float(np.linalg.norm(after - before) / np.linalg.norm(before))


def judge(result: float) -> tuple[float, str]:
    return result, "same" if result < 1e-4 else "drifts" if result < 0.1 else "differs"


def conclude(table: Table) -> Conclusion:
    shift = int(table.largest_input)
    exact, rough = change(drill.rope, shift), change(rope32, shift)
    return {"in_float64": exact, "in_float32": rough}, (
        f"At a shift of {shift:,}, the scores change by {exact:.1g} in float64 and {rough:.1g} in "
        "float32. In exact arithmetic RoPE sees only the distance. But the larger an angle is, "
        "the fewer of its digits lie after the point, so work angles out in high precision."
    )


EXPERIMENT = Experiment(
    sweep=Sweep(
        "shift", "Places along", "1, 100, 1000, 1e5, 1e6, 1e8", low=1, high=1e9, whole=True
    ),
    variants={
        "float32": lambda shift: change(rope32, shift),
        "float64": lambda shift: change(drill.rope, shift),
        "added": lambda shift: change(added, shift),
    },
    judge=judge,
    question="With RoPE's angles in float32, do the scores stay the same after this shift?",
    statuses={
        "same": "They change by under 0.01%",
        "drifts": "By 0.01% to 10%",
        "differs": "By 10% or more",
    },
    conclude=conclude,
    labels={"in_float64": "change in float64", "in_float32": "change in float32"},
    drill="rope",
    yours=lambda function, shift: change(function, shift),
    log_x=True,
    log_y=True,
)

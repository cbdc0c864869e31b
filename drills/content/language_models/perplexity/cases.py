import numpy as np

from drills.author import Array, Drill
from drills.numerics.tolerance import Band, loss_band


def guarded(size: float, probs: np.ndarray) -> Band:
    low, high = loss_band(size, probs, 0)
    return float(np.exp(low)), float(np.exp(high))


DRILL = Drill(
    parameters={"probs": Array("T", "probabilities", dtypes=("float64",))},
    guard=guarded,
    rule=lambda probs: "probs must be at least 1e-12" if probs.min() < 1e-12 else None,
    cases={
        "one token": [[0.5], [0.1]],
        "equal probabilities": [[0.25, 0.25, 0.25], [0.1, 0.1]],
        "unequal probabilities": [[0.5, 0.125], [0.9, 0.2, 0.4, 0.05]],
        "a perfect model": [[1, 1]],
        "one bad guess": [[0.5, 0.5, 0.5, 0.0001], [1, 0.000001], [0.9, 1e-12]],
        "only bad guesses": [[0.000001], [1e-12, 1e-12]],
        "a long text": [np.full(120, 0.001), np.tile([0.5, 0.02], 1000)],
    },
    long_cases=[np.linspace(0.9, 0.01, 5000).round(3)],
)

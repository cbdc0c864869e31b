from collections.abc import Callable

import numpy as np

from drills.author import Drawn, Drill, Flag, Floats, Number, Rng, is_plausible

ONES = np.ones((10, 20, 30))


def is_scaled(out: np.ndarray, x: np.ndarray, factor: float) -> bool:
    """Whether each entry is either 0, or x times the factor."""
    scaled = np.isclose(out, x * factor, rtol=1e-5, atol=0)
    return np.shape(out) == x.shape and bool((scaled | (np.asarray(out) == 0)).all())


def dropped(dropout: Callable, p: float, rng: np.random.Generator) -> np.ndarray:
    return np.asarray(dropout(ONES.copy(), p, rng, True)) == 0


def not_scaled_afterwards(dropout, x, p, rng, training):
    shrunk = np.allclose(dropout(x.copy(), p, rng, False), x * (1 - p))
    if (
        not training
        and p
        and x.any()
        and shrunk
        and is_scaled(dropout(x.copy(), p, rng, True), x, 1)
    ):
        return "Outside training, x is multiplied by 1 − p."


def idle_outside_training(dropout, x, p, rng, training):
    if not training and not np.array_equal(dropout(x.copy(), p, rng, False), x):
        return "Outside training, the result is not x."


def rescaled(dropout, x, p, rng, training):
    out = dropout(x.copy(), p, rng, training)
    if training and is_scaled(out, x, 1) and not is_scaled(out, x, 1 / (1 - p)):
        return "The entries that survive are unchanged."


def rescaled_rightly(dropout, x, p, rng, training):
    if training and not is_scaled(dropout(x.copy(), p, rng, True), x, 1 / (1 - p)):
        return (
            f"The result should have x's shape, and each entry be 0 or x's times {1 / (1 - p):g}."
        )


def independent(dropout, x, p, rng, training):
    if training and 0.1 <= p <= 0.9:
        masks = np.array([dropout(np.ones((5, 5, 5)), p, rng, True) for _ in range(12)]) == 0
        for axis in (0, 1, 2) if 0 < masks.mean() < 1 else ():
            if (masks == masks.take([0], axis + 1)).all():
                return f"On ones of shape (5, 5, 5), the zeros repeat all along axis {axis}."


def at_the_rate(dropout, x, p, rng, training):
    mask = dropped(dropout, p, rng)
    if training and not is_plausible(mask.sum(), mask.size, p):
        return f"Of {mask.size:,} entries, {mask.mean():.0%} were dropped."


def not_inverted(dropout, x, p, rng, training):
    mask = dropped(dropout, p, rng)
    if training and abs(p - 0.5) > 0.1 and is_plausible(mask.sum(), mask.size, 1 - p):
        return f"Of {mask.size:,} entries, {mask.mean():.0%} were dropped."


def fresh(dropout, x, p, rng, training):
    first, second = dropped(dropout, p, rng), dropped(dropout, p, rng)
    if training and p >= 0.01 and (first == second).all():
        return "Two calls in a row dropped the very same entries."


def seeded(dropout, x, p, rng, training):
    first, second = (dropped(dropout, p, np.random.default_rng(0)) for _ in range(2))
    if training and (first != second).any():
        return "Two generators with the same seed gave different results."


def left_to_chance(dropout, x, p, rng, training):
    if training and 0.1 <= p <= 0.9:
        counts = {np.count_nonzero(dropout(np.ones(20), p, rng, True)) for _ in range(40)}
        if len(counts) == 1:
            return f"In 40 calls on 20 entries, exactly {counts.pop()} survived each time."


DRILL = Drill(
    parameters={
        "x": Floats("..."),
        "p": Number(0, 0.99, usual=(0.2, 0.5, 0.75)),
        "rng": Rng(),
        "training": Flag(),
    },
    keeps_dtype=True,
    compare=False,
    checks={
        "scaled-in-inference": not_scaled_afterwards,
        "active-in-inference": idle_outside_training,
        "not-rescaled": rescaled,
        "wrong-rescaling": rescaled_rightly,
        "shared-mask": independent,
        "keeps-with-p": not_inverted,
        "wrong-rate": at_the_rate,
        "same-draw": fresh,
        "own-randomness": seeded,
        "fixed-count": left_to_chance,
    },
    cases={
        "training": [([1, 2, 3, 4, 5, 6], p, 0, True) for p in (0.2, 0.5)],
        "inference": [([1, 2, 3, 4], 0.5, 0, False)],
        "the ends of the range": [Drawn(p=p, training=True) for p in (0, 0.03, 0.99)],
        "float32": [Drawn("float32", training=True), Drawn("float32", training=False)],
    },
)

from collections.abc import Callable

import numpy as np

from drills.author import Drawn, Drill, Number, Rng, is_plausible

SAMPLE = 4000
# Six standard errors of that sample's variance.
SLACK = 6 * (2 / SAMPLE) ** 0.5
# A layer on which no two formulas for the variance come close.
TELLING = 40, 400, 20.0
BEYOND_TWO_DEVIATIONS = 0.0455


def sample(weight_init: Callable, fan_in: int, fan_out: int, scale: float, rng) -> np.ndarray:
    calls = -(-SAMPLE // (fan_in * fan_out))
    return np.array([weight_init(fan_in, fan_out, scale, rng) for _ in range(calls)], float)


def follows(formula: Callable, weight_init: Callable) -> bool:
    found = sample(weight_init, *TELLING, np.random.default_rng(0)).var()
    return bool(abs(found / formula(*TELLING) - 1) < SLACK)


def shaped(weight_init, fan_in, fan_out, scale, rng):
    if (shape := np.shape(weight_init(fan_in, fan_out, scale, rng))) != (fan_in, fan_out):
        return f"The result has shape {shape}, and not {(fan_in, fan_out)}."


def fresh(weight_init, fan_in, fan_out, scale, rng):
    first, second = (weight_init(fan_in, fan_out, scale, rng) for _ in range(2))
    if np.array_equal(first, second):
        return "Two calls in a row gave the very same weights."


def seeded(weight_init, fan_in, fan_out, scale, rng):
    first, second = (weight_init(fan_in, fan_out, scale, np.random.default_rng(0)) for _ in "12")
    if not np.array_equal(first, second):
        return "Two generators with the same seed gave different weights."


def independent(weight_init, fan_in, fan_out, scale, rng):
    W = np.asarray(weight_init(fan_in, fan_out, scale, rng))
    if (W[0] == W[1]).all() or (W[:, 0] == W[:, 1]).all():
        return "Whole rows or columns of the matrix are equal."


def centred(weight_init, fan_in, fan_out, scale, rng):
    weights = sample(weight_init, fan_in, fan_out, scale, rng)
    if not is_plausible((weights > 0).sum(), weights.size, 0.5):
        return f"Of {weights.size:,} weights, {(weights > 0).mean():.0%} are above 0."


def spread_unlike(formula: Callable | None = None) -> Callable:
    """A check of the variance. Given a wrong formula, it fails only those who follow that."""

    def check(weight_init, fan_in, fan_out, scale, rng):
        if formula and not follows(formula, weight_init):
            return None
        found, wanted = sample(weight_init, fan_in, fan_out, scale, rng).var(), scale / fan_in
        if not abs(found / wanted - 1) < SLACK:
            return f"The weights have a variance of about {found:.3g}, and not {wanted:.3g}."

    return check


def bell_shaped(weight_init, fan_in, fan_out, scale, rng):
    weights = sample(weight_init, fan_in, fan_out, scale, rng)
    far = np.abs(weights) > 2 * (scale / fan_in) ** 0.5
    if not is_plausible(far.sum(), far.size, BEYOND_TWO_DEVIATIONS):
        return f"{far.mean():.1%} of the weights lie beyond two deviations, and not 4.6%."


DRILL = Drill(
    parameters={
        "fan_in": Number(2, 1000, whole=True, usual=(50, 20, 120)),
        "fan_out": Number(2, 1000, whole=True, usual=(80, 200, 30)),
        "scale": Number(0.01, 10_000, usual=(2, 1, 0.5)),
        "rng": Rng(),
    },
    keeps_dtype=True,
    compare=False,
    long=0,
    checks={
        "wrong-shape": shaped,
        "same-draw": fresh,
        "own-randomness": seeded,
        "twin-units": independent,
        "not-centred": centred,
        "variance-for-deviation": spread_unlike(lambda n, m, scale: (scale / n) ** 2),
        "wrong-fan": spread_unlike(lambda n, m, scale: scale / m),
        "glorot": spread_unlike(lambda n, m, scale: 2 * scale / (n + m)),
        "wrong-variance": spread_unlike(),
        "not-normal": bell_shaped,
    },
    cases={
        "a layer that widens": [(20, 200, 2, 0)],
        "a layer that narrows": [(200, 20, 2, 0)],
        "other scales": [Drawn(scale=1), Drawn(scale=0.05), Drawn(scale=300)],
        "two inputs": [(2, 48, 1, 0)],
    },
)

from statistics import NormalDist

import numpy as np

from drills.author import Array, Drawn, Drill, Number, Rng

RESAMPLES = 4000
# Six standard errors of the quantiles that are tested, in deviations of the mean.
SLACK = 0.26
# Hard and easy questions, whose gains are small beside their scores and have a deviation of 1.
BEFORE = 10.0 * (np.arange(50) % 7)
GAINS = np.array([NormalDist(2).inv_cdf((n + 0.5) / 50) for n in range(50)]).round(2)
DEVIATION = GAINS.std() / len(GAINS) ** 0.5


def on_fifty(bootstrap, seed=0, *confidence, resamples=RESAMPLES):
    rng = np.random.default_rng(seed)
    return np.array(bootstrap(BEFORE.copy(), BEFORE + GAINS, resamples, rng, *confidence))


def three_numbers(bootstrap, *arguments):
    if (shape := np.shape(bootstrap(*arguments))) != (3,):
        return f"The result has shape {shape}, and should be three numbers."


def gain_unlike(formula=None):
    """A check of the gain. Given a wrong formula, it fails only those who follow that."""

    def check(bootstrap, before, after, *settings):
        if formula and not np.isclose(on_fifty(bootstrap, resamples=20)[0], formula(GAINS)):
            return None
        wanted, found = np.mean(after - before), bootstrap(before, after, *settings)[0]
        if not np.isclose(found, wanted, rtol=2e-6, atol=1e-9):
            return f"The gain is {found:.7g}, and not {wanted:.7g}."

    return check


def once(test):
    """A check on the fifty questions, which need not be repeated for every input."""

    def check(bootstrap, before, after, resamples, *settings):
        is_fifty = np.array_equal([before, after], [BEFORE, BEFORE + GAINS])
        # Shrunk to one resample, the example would no longer show the fault.
        return test(bootstrap) if is_fifty and resamples == RESAMPLES else None

    return check


def seeded(bootstrap):
    first, again = (on_fifty(bootstrap, resamples=50) for _ in range(2))
    if not np.array_equal(first, again, equal_nan=True):
        return "Two generators with the same seed gave different intervals."


def spread_between(least, most):
    def test(bootstrap):
        _, low, high = on_fifty(bootstrap, resamples=1000)
        if least <= (times := (high - low) / (2 * 1.96 * DEVIATION)) < most:
            return (
                f"On these 50 questions, the interval is {times:.1f} times as wide as it should be."
            )

    return once(test)


def fresh(bootstrap):
    if np.array_equal(*(on_fifty(bootstrap, seed, resamples=50) for seed in (0, 1))):
        return "Generators with different seeds gave the very same interval."


def ends(bootstrap):
    for given in (), (0.8,), (0.5,):
        confidence = given[0] if given else 0.95
        reach = NormalDist().inv_cdf((1 + confidence) / 2) * DEVIATION
        wanted = GAINS.mean() + np.array([-reach, reach])
        found = on_fifty(bootstrap, 0, *given)[1:]
        if not np.allclose(found, wanted, rtol=0, atol=SLACK * DEVIATION):
            return (
                f"On these 50 questions, the {confidence:.0%} interval is {found.round(2)}, and "
                f"should be about {wanted.round(2)}."
            )


def tails_halved(bootstrap):
    _, low, high = on_fifty(bootstrap, 0, 0.5)
    if np.allclose([low, high], GAINS.mean(), rtol=0, atol=SLACK * DEVIATION) and low == high:
        _, low, high = on_fifty(bootstrap)
        return f"On these 50 questions, {low:.3g} to {high:.3g} holds under 95% of the means."


def shares_as_percentages(bootstrap):
    _, low, high = on_fifty(bootstrap)
    # The mean at the percentile 0.975 lies 2.34 deviations below the gain.
    if low < high and abs((GAINS.mean() - high) / DEVIATION - 2.34) < SLACK:
        return f"On these 50 questions, the whole interval, {low:.3g} to {high:.3g}, is too low."


def lopsided(bootstrap):
    for question in 0, 19:
        after = 20.0 * (np.arange(20) == question)
        _, low, high = bootstrap(np.zeros(20), after, RESAMPLES, np.random.default_rng(0), 0.92)
        if not np.allclose([low, high], [0, 3], atol=0.01):
            return (
                f"Of 20 questions, number {question} gains 20 and the rest 0. The 92% interval is "
                f"{low:.3g} to {high:.3g}, and not 0 to 3."
            )


def counted(bootstrap):
    _, low, high = on_fifty(bootstrap, resamples=1)
    if not np.isclose(low, high):
        return f"One resample has one mean, but the interval runs from {low:.3g} to {high:.3g}."


def within_the_gains(bootstrap, before, after, *settings):
    gains, (_, low, high) = after - before, bootstrap(before, after, *settings)
    if not gains.min() - 1e-9 <= low <= high + 1e-12 <= gains.max() + 1e-9:
        return f"No resamples of these gains have means from {low:.4g} up to {high:.4g}."


DRILL = Drill(
    parameters={
        "before": Array("N", "values"),
        "after": Array("N", "values"),
        "resamples": Number(1, 100_000, whole=True, usual=(200, 50)),
        "rng": Rng(),
        "confidence": Number(0.01, 0.999, usual=(0.95, 0.8)),
    },
    returns=("gain", "low", "high"),
    compare=False,
    checks={
        "wrong-shape": three_numbers,
        "wrong-sign": gain_unlike(lambda gains: -gains.mean()),
        "sum-not-mean": gain_unlike(np.sum),
        "wrong-gain": gain_unlike(),
        "own-randomness": once(seeded),
        "resamples-alike": spread_between(-1e-6, 1e-6),
        "spread-of-questions": spread_between(5.5, 8),
        "pairs-broken": spread_between(20, 36),
        "same-draw": once(fresh),
        "tails-not-halved": once(tails_halved),
        "share-for-percent": once(shares_as_percentages),
        "wrong-interval": once(ends),
        "not-percentiles": once(lopsided),
        "resamples-ignored": once(counted),
        "impossible-interval": within_the_gains,
    },
    cases={
        "easy and hard questions": [(BEFORE, BEFORE + GAINS, RESAMPLES, 0, 0.95)],
        "two questions": [([0, 1], [1, 4], 200, 0, 0.95)],
        "right or wrong": [([0, 0, 1, 1, 0], [1, 0, 1, 0, 1], 200, 0, 0.95)],
        "the same gain everywhere": [([0, 5, 9], [2, 7, 11], 200, 0, 0.8)],
        "a loss": [([3, 4, 5], [1, 4, -2], 200, 0, 0.95)],
        "many questions": [Drawn(N=250)],
    },
)

"""Long sums in low precision

The denominator of a softmax adds up one term for each token. Here the same `term`, 0.1 to begin
with, is added n times in float16, which keeps 3 or 4 digits and goes up to 65,504. It stores 0.1 as
0.09998. A cell shows the total.

- **running** adds each term to a total, as a loop would.
- **pairwise** adds neighbours, then neighbouring sums, and so on.
- **wide** is the loop with its total kept in float64.
- **yours** is your online softmax, adding up n equal scores in 100 chunks. Its total is then
  multiplied by the term.
"""

from collections.abc import Callable

import numpy as np

from drills.experiments.author import (
    Array,
    Conclusion,
    DType,
    Experiment,
    Number,
    Sweep,
    dtypes,
    epsilon,
)

CHUNKS = 100


def running(n: int, term: float, dtype: DType) -> float:
    # cumsum goes strictly left to right; sum is cleverer than a loop.
    return float(np.full(n, term, dtype).cumsum()[-1])


def pairwise(n: int, term: float, dtype: DType) -> float:
    sums = np.full(n, term, dtype)
    while len(sums) > 1:
        sums = np.pad(sums, (0, len(sums) % 2))
        sums = sums[::2] + sums[1::2]
    return float(sums[0])


def wide(n: int, term: float, dtype: DType) -> float:
    return float(np.full(n, term, dtype).cumsum(dtype=np.float64)[-1])


def yours(function: Callable[..., Array], n: int, term: float, dtype: DType) -> float:
    _, totals = function(np.array_split(np.zeros(n, dtype), min(n, CHUNKS)))
    return float(totals[-1]) * float(dtype.type(term))


def absorbs(total: float, term: float, dtype: DType) -> bool:
    return bool(dtype.type(total) + dtype.type(term) == dtype.type(total))


def judge(result: float, n: int, term: float, dtype: DType) -> tuple[float, str]:
    if np.isinf(result):
        return result, "inf"
    if abs(result / (n * float(dtype.type(term))) - 1) <= 0.02:
        return result, "ok"
    return result, "stuck" if absorbs(result, term, dtype) else "drifts"


def conclude(term: float, dtype: DType) -> Conclusion:
    stall = next(2.0**k for k in range(-20, 64) if absorbs(2.0**k, term, dtype))
    spacing = stall * epsilon(dtype)
    return {"stalls_at": stall, "spacing_there": spacing}, (
        f"In {dtype}, a running total of {term:g}s stops for good at {stall:,.10g}: the next "
        f"number up is {spacing:.3g} away, so the term is rounded off. Pairwise sums add numbers "
        "of like size, which loses far less."
    )


EXPERIMENT = Experiment(
    sweep=Sweep(
        "n",
        "How many terms",
        "10, 100, 1000, 3000, 10000, 100000",
        low=1,
        high=500_000,
        whole=True,
        most=50,
    ),
    settings={
        "dtype": dtypes("float16"),
        "term": Number("The number that is added n times", 0.1, low=1e-4, high=10),
    },
    variants={"running": running, "pairwise": pairwise, "wide": wide},
    judge=judge,
    question="What becomes of the running total after n terms?",
    statuses={
        "ok": "Within 2% of n × term",
        "drifts": "Further off, but still growing",
        "stuck": "Further off, and another term would change nothing",
        "inf": "It overflows",
    },
    conclude=conclude,
    labels={"stalls_at": "the total stalls at", "spacing_there": "gap to the next number"},
    drill="online-softmax",
    yours=yours,
    log_x=True,
    log_y=True,
)

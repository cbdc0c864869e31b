"""CPU time: a second opinion on costs that no counting rule knows about."""

import gc
import time
from itertools import pairwise

from algorithms.complexity.fit import slope
from algorithms.complexity.subject import Subject
from algorithms.problem import Shape

LARGEST = 65_536
LONG_ENOUGH_S = 0.08
TOO_SHORT_S = 0.04
REPEATS = 3
# Caches push a linear slope to about 1.4 for a doubling or so, but never this far for three.
SUSPICIOUS, QUADRATIC, CUBIC = 1.45, 1.65, 2.7


def looks_slow(subject: Subject, build: Shape, n: int) -> bool:
    """A quick look at two sizes, eight times apart."""
    small, large = n // 2, n * 4
    return slope(*((size, _seconds(subject, build, size)) for size in (small, large))) > SUSPICIOUS


def timed(subject: Subject, build: Shape, start: int) -> list[tuple[int, float]]:
    """Return the best of a few runs at each size, until a run is long enough to trust."""
    points: list[tuple[int, float]] = []
    n = start
    while n <= LARGEST and not (points and points[-1][1] > LONG_ENOUGH_S):
        points.append((n, min(_seconds(subject, build, n) for _ in range(REPEATS))))
        n *= 2
    return points


def classify_times(points: list[tuple[int, float]]) -> str | None:
    """Name only what time shows beyond doubt. It cannot tell n from n log n."""
    last = points[-4:]
    if len(last) < 4 or last[-1][1] < TOO_SHORT_S:
        return None
    if min(slope(*pair) for pair in pairwise(last)) < 1.2 or slope(last[0], last[-1]) < QUADRATIC:
        return None
    return "O(n^3)" if slope(last[0], last[-1]) > CUBIC else "O(n^2)"


def _seconds(subject: Subject, build: Shape, n: int) -> float:
    function, arguments = subject.fresh(), build(n)
    gc.disable()  # full collections come more rarely but cost more as n grows, which bends the line
    try:
        start = time.process_time()
        function(*arguments)
        return max(time.process_time() - start, 1e-6)
    finally:
        gc.enable()

"""CPU time: a second opinion on costs that no counting rule knows about."""

import gc
import sys
import time
from itertools import pairwise

from algorithms.complexity.fit import slope
from algorithms.complexity.subject import Subject
from algorithms.shapes import Shape

SMALLEST = 16
LARGEST = 65_536
LONG_ENOUGH_S = 0.1
REPEATS = 3
# Outgrowing the processor's caches can triple a linear time in one doubling. So a steep slope
# counts only when the time for each item has also risen further than caches could take it.
SUSPICIOUS, QUADRATIC, CUBIC = 1.5, 1.75, 2.7
LEAST_RISE = 10
LEAST_ITEM_S = 2.5e-6
# Windows counts CPU time in ticks of 1/64 s.
CLOCK_TICK_S = 1 / 64 if sys.platform == "win32" else 1e-6


def looks_slow(subject: Subject, build: Shape, n: int) -> bool:
    """A quick look at two sizes, eight times apart."""
    for _ in range(2):
        small = _seconds(subject, build, n // 2)
        if small > LONG_ENOUGH_S / 5:  # were it quadratic, the larger run would take seconds
            return True
        if slope((n // 2, small), (n * 4, _seconds(subject, build, n * 4))) < SUSPICIOUS:
            return False
    return True


def timed(subject: Subject, build: Shape) -> list[tuple[int, float]]:
    """Return the best of a few runs at each size, until a run is long enough to trust."""
    points: list[tuple[int, float]] = []
    n = SMALLEST
    while n <= LARGEST and not (points and points[-1][1] > LONG_ENOUGH_S):
        points.append((n, min(_seconds(subject, build, n) for _ in range(REPEATS))))
        n *= 2
    return points


def classify_times(points: list[tuple[int, float]]) -> str | None:
    """Name only what time shows beyond doubt. It cannot tell n from n log n."""
    last, per_item = points[-3:], [seconds / n for n, seconds in points]
    if len(last) < 3 or per_item[-1] < max(LEAST_ITEM_S, LEAST_RISE * min(per_item)):
        return None
    overall = slope(last[0], last[-1])
    if overall < QUADRATIC or min(slope(*pair) for pair in pairwise(last)) < SUSPICIOUS:
        return None
    return "O(n^3)" if overall > CUBIC else "O(n^2)"


def _seconds(subject: Subject, build: Shape, n: int) -> float:
    run = subject.staged(build(n))
    gc.disable()  # full collections come more rarely but cost more as n grows, which bends the line
    try:
        # Under a CPU limit, Linux rounds the process's clock to whole ticks, but not a thread's.
        start = time.thread_time()
        run()
        return max(time.thread_time() - start, CLOCK_TICK_S)
    finally:
        gc.enable()

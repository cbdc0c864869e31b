import math
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from algorithms.complexity.fit import CLASSES, classify
from algorithms.complexity.timing import classify_times

COSTS = [
    ("O(1)", 2048, lambda n: 7),
    ("O(log n)", 2048, math.log2),
    ("O(sqrt n)", 2048, math.sqrt),
    ("O(n)", 2048, lambda n: 3 * n - 5),
    ("O(n)", 2048, lambda n: n * min(n, 26)),
    ("O(n log n)", 512, lambda n: n * math.log2(n) + 2 * n),
    ("O(n log n)", 2048, lambda n: n * math.log2(n / 64)),
    ("O(n sqrt n)", 2048, lambda n: n**1.5),
    ("O(n^2)", 128, lambda n: math.comb(n, 2)),
    ("O(n^2 log n)", 256, lambda n: n * n * math.log2(n)),
    ("O(n^3)", 32, lambda n: math.comb(n, 3)),
    ("O(n^4)", 32, lambda n: math.comb(n, 4)),
    ("O(2^n)", 16, lambda n: n * 2**n),
    ("O(n!)", 8, math.factorial),
]


def doubling(largest):
    return [2**power for power in range(1, largest.bit_length())]


@pytest.mark.parametrize(("growth", "largest", "cost"), COSTS)
def test_known_series(growth, largest, cost):
    assert classify([(n, cost(n)) for n in doubling(largest)]) == growth


@given(st.integers(), st.floats(0.05, 5))
def test_the_luck_of_a_shuffle_does_not_add_a_log(seed, share):
    rng = random.Random(seed)
    points = [(n, share * n + rng.gauss(0, math.sqrt(share * n))) for n in doubling(2048)]
    assert classify(points) == "O(n)"


@given(st.integers())
def test_a_linear_scan_that_runs_by_luck_is_never_above_quadratic(seed):
    rng = random.Random(seed)
    points = [(n, n * n / 2 * rng.uniform(0.02, 1)) for n in doubling(2048)]
    assert CLASSES.index(classify(points)) <= CLASSES.index("O(n^2)")


def test_two_points_are_not_enough():
    assert classify([(2, 0), (4, 3), (8, 9)]) is None


def test_time_names_a_quadratic():
    assert classify_times([(n, 1e-7 * n + 1e-9 * n * n) for n in doubling(16384)]) == "O(n^2)"


def test_outgrowing_the_caches_is_not_quadratic():
    slowdown = {32768: 2, 65536: 4}
    assert classify_times([(n, 5e-7 * n * slowdown.get(n, 1)) for n in doubling(65536)]) is None

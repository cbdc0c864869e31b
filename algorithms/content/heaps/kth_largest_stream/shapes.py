from math import isqrt

from algorithms.shapes import FEW, Size, shuffled


def stream(k: int, n: int) -> tuple[int, list[int], list[list[object]]]:
    """The values rise in shuffled runs of k, so that most new ones are among the k largest."""
    values = [start + step for start in range(0, n + k, k) for step in shuffled(range(k))]
    return k, values[:k], [["add", value] for value in values[k : k + n]]


SIZES = {
    "n": Size("the number of calls", lambda k, nums, calls: len(calls)),
    "k": Size("the rank asked for", lambda k, nums, calls: k),
}
SHAPES = {
    "a large k": lambda n: stream(n // 2, n),
    "a middling k": lambda n: stream(isqrt(n), n),
    "a small k": lambda n: stream(FEW, n),
}

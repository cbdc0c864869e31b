from math import isqrt

from algorithms.shapes import distinct, shuffled


def staircase(n: int) -> tuple[list[int], int]:
    kinds = isqrt(2 * n)
    return shuffled(value for value in range(1, kinds + 1) for _ in range(value)), kinds // 2


SHAPES = {
    "distinct values, all wanted": lambda n: (distinct(n), n),
    "many values that occur once or twice": lambda n: (
        shuffled([*range(n - n // 3), *range(n // 3)]),
        n // 3,
    ),
    "counts that all differ": staircase,
}

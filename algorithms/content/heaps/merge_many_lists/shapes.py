from math import isqrt

from algorithms.shapes import FEW, Size, shuffled


def dealt(n: int, count: int) -> tuple[list[list[int]]]:
    """The values are dealt round like cards, so that no list runs out early."""
    return ([list(range(first, n, count)) for first in shuffled(range(count))],)


SIZES = {
    "n": Size("the number of nodes in all", lambda lists: sum(map(len, lists))),
    "k": Size("the number of lists", len),
}
SHAPES = {
    "many short lists": lambda n: dealt(n, n // 2),
    "as many lists as each has nodes": lambda n: dealt(n, isqrt(n)),
    "a few long lists": lambda n: dealt(n, FEW),
}

from algorithms.author import node_count
from algorithms.shapes import FEW, Size


def chain(count: int, last: int) -> list[int | None]:
    """Ones down the right side. Two such chains differ only at the end."""
    return [1, None] * (count - 1) + [last]


SIZES = {
    "n": Size("the number of nodes in root", node_count),
    "m": Size("the number of nodes in sub_root", lambda _, sub_root: node_count(sub_root)),
}
SHAPES = {
    "two long chains that nearly match": lambda n: (chain(n, 1), chain(n // 2, 2)),
    "a long chain and a short one": lambda n: (chain(n, 1), chain(FEW, 2)),
    "a bushy tree and a short chain": lambda n: ([1] * n, chain(FEW, 2)),
}

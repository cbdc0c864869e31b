"""Deterministic builders of large inputs, from which problems make their worst cases."""

import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import isqrt
from string import ascii_lowercase
from typing import Any

from algorithms.specs.nodes import LevelOrder, TreeNode, level_order
from algorithms.specs.trees import balanced, chain, node_count

# What builds a problem's arguments, as they are written, at size n.
Shape = Callable[[int], tuple[Any, ...]]
Graph = tuple[int, list[list[int]]]
# A size that stays fixed while another grows.
FEW = 4


@dataclass(frozen=True)
class Size:
    """What one letter of a complexity stands for, and how to read it from the arguments."""

    meaning: str
    of: Callable[..., int]
    # It is a machine word, so a pass over its bits may be called constant.
    fixed_width: bool = False


def shuffled[Item](items: Iterable[Item]) -> list[Item]:
    result = list(items)
    random.Random(len(result)).shuffle(result)
    return result


def mixed(n: int, low: int = -100, high: int = 100) -> list[int]:
    """Values from low to high, in no order."""
    return random.Random(n).choices(range(low, high + 1), k=n)


def distinct(n: int) -> list[int]:
    """Different values on both sides of zero, in no order."""
    return shuffled(range(-(n // 2), n - n // 2))


def letters(n: int, alphabet: str = ascii_lowercase) -> str:
    return "".join(random.Random(n).choices(alphabet, k=n))


def words(count: int, length: int, alphabet: str = ascii_lowercase) -> list[str]:
    """Words in no order. They repeat only when the alphabet has no more of that length."""
    rng, found = random.Random(count * length), dict[str, None]()
    while len(found) < min(count, len(set(alphabet)) ** min(length, count)):
        found["".join(rng.choices(alphabet, k=length))] = None
    return (list(found) * -(-count // max(1, len(found))))[:count]


def apart(n: int) -> list[list[int]]:
    """Sorted intervals with a gap after each, all below 3n."""
    return [[3 * i, 3 * i + 1] for i in range(n)]


def chained(n: int, start: int = 0, length: int = 3) -> list[list[int]]:
    """Sorted intervals, two apart, so that each overlaps the next."""
    return [[start + 2 * i, start + 2 * i + length] for i in range(n)]


def overlapping(n: int) -> list[list[int]]:
    """Sorted intervals that share a point, with their ends in no order."""
    return [[start, end] for start, end in enumerate(shuffled(range(n, 2 * n)))]


def scattered(n: int) -> list[list[int]]:
    """Short intervals in no order, so far apart that a set of their ends is in no order either."""
    return shuffled([37 * i, 37 * i + 1] for i in range(n))


def path(n: int) -> Graph:
    """n vertices in a line, with the edges in order."""
    return n, [[i, i + 1] for i in range(n - 1)]


def star(n: int) -> Graph:
    """n vertices, with an edge from the first to each of the others."""
    return n, shuffled([0, i] for i in range(1, n))


def dense(n: int) -> Graph:
    """About n edges: one from each vertex to every later one."""
    count = isqrt(2 * n) + 1
    return count, shuffled([i, j] for j in range(count) for i in range(j))


def zigzag(n: int) -> LevelOrder:
    """A search tree whose spine turns at every node, with a leaf on the other side of each."""
    turns = n // 2
    low = high = 2 * ((turns + 1) // 2)
    root = None
    if n % 2:
        root, high = TreeNode(high), high + 1
    for turn in range(turns):
        if turn % 2:
            root, high = TreeNode(high, root, TreeNode(high + 1)), high + 2
        else:
            root, low = TreeNode(low - 1, TreeNode(low - 2), root), low - 2
    return level_order(root)


def tree_shapes(
    arguments: Callable[[LevelOrder], tuple[Any, ...]] = lambda tree: (tree,),
) -> dict[str, Shape]:
    """Search trees of the values 0 to n - 1. `arguments` makes a problem's arguments of one."""
    return {
        "a balanced tree": lambda n: arguments(balanced(range(n))),
        "a chain to the left": lambda n: arguments(chain(range(n), "left")),
        "a chain to the right": lambda n: arguments(chain(range(n), "right")),
        "a deep tree that zigzags": lambda n: arguments(zigzag(n)),
    }


def grid_shapes(
    arguments: Callable[[int, int], tuple[Any, ...]], filling: str = ""
) -> dict[str, Shape]:
    """`arguments` takes the numbers of rows and columns. `filling` follows "a tall grid"."""
    return {
        f"a square grid {filling}".strip(): lambda n: arguments(n, n),
        f"a tall grid {filling}".strip(): lambda n: arguments(n, FEW),
        f"a wide grid {filling}".strip(): lambda n: arguments(FEW, n),
    }


def height(tree: LevelOrder, *_: Any) -> int:
    return len(_level_widths(tree))


def _level_widths(tree: LevelOrder) -> list[int]:
    widths, start, places = [], 0, 1
    while width := node_count(tree[start : start + places]):
        widths.append(width)
        start, places = start + places, 2 * width
    return widths


TREE_SIZES = {
    "n": Size("the number of nodes", node_count),
    "h": Size("the height", height),
    "w": Size("the widest level", lambda tree, *_: max(_level_widths(tree), default=0)),
}
GRID_SIZES = {
    "m": Size("the number of rows", lambda grid, *_: len(grid)),
    "n": Size("the number of columns", lambda grid, *_: len(grid[0])),
}
GRAPH_SIZES = {
    "V": Size("the number of vertices", lambda count, *_: count),
    "E": Size("the number of edges", lambda _, edges, *__: len(edges)),
}
BIT_SIZES = {"n": Size("the number itself", lambda number, *_: abs(number), fixed_width=True)}

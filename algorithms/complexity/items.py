"""How big a value is, for the purpose of charging for work on it."""

import math
from array import array
from collections import deque
from collections.abc import ItemsView, KeysView, Sized
from functools import cache
from typing import Any

from algorithms.specs.nodes import is_node, links_of, nodes_of

SEQUENCES = (list, tuple, str, bytes, bytearray, deque)
HASHED = (set, frozenset, dict, KeysView, ItemsView)
# The containers that hold their items themselves, unlike a view or a range.
COPIED = (*SEQUENCES, set, frozenset, dict, array)
# How many items a built-in gets through in the time of one metered pass round a loop.
ITEMS_A_TICK = 40
# Integers up to this many bits count as one step, whatever is done with them.
WORD_BITS = 64


def is_array(value: Any) -> bool:
    return _kind(type(value)) == "array"  # type: ignore[arg-type]


def is_sorted_container(value: Any) -> bool:
    return _kind(type(value)) == "sorted"  # type: ignore[arg-type]


def size(value: Any) -> int:
    """How many items a copy of the value would move."""
    match _kind(type(value)):  # type: ignore[arg-type]
        case "container" | "sorted":
            return len(value)
        case "array":
            return int(value.size)
        case "int":
            return int(value.bit_length()) if value.bit_length() > WORD_BITS else 0
    return 0


def deep_size(value: Any) -> int:
    """Count nested items too, taking the first as typical of the rest."""
    if isinstance(value, list | tuple) and value and value[0] is not value:
        return len(value) * max(1, deep_size(value[0]))
    return len(value) if isinstance(value, range) else size(value)


def copied_size(value: Any) -> int:
    """What a deep copy reads: of a node, all the nodes and links that it leads to."""
    if is_node(value):
        return sum(1 + len(links_of(node)) for node in nodes_of(value))
    return deep_size(value)


def halvings(count: float) -> float:
    return math.log2(max(count, 0) + 1)


@cache
def _kind(kind: type) -> str:
    if any(base.__module__.startswith("sortedcontainers") for base in kind.__mro__):
        return "sorted"
    if hasattr(kind, "__array_interface__") and hasattr(kind, "__len__"):
        return "array"
    # A class of the solution's own counts its steps itself.
    if issubclass(kind, COPIED) or (
        issubclass(kind, Sized) and kind is not range and kind.__module__ != "solution"
    ):
        return "container"
    return "int" if issubclass(kind, int) else "other"

"""What CPython's operators and subscripts cost, in items touched."""

import operator
from collections import Counter, deque
from collections.abc import Callable
from itertools import compress, count
from typing import Any

from algorithms.complexity import arrays
from algorithms.complexity.items import (
    HASHED,
    SEQUENCES,
    halvings,
    is_array,
    is_sorted_container,
    size,
)

ARITHMETIC = {"Add": "add", "Sub": "sub", "Mult": "mul", "Div": "truediv", "FloorDiv": "floordiv"}
ARITHMETIC |= {"Mod": "mod", "Pow": "pow", "MatMult": "matmul", "LShift": "lshift"}
ARITHMETIC |= {"RShift": "rshift", "BitOr": "or", "BitAnd": "and", "BitXor": "xor"}
COMPARISONS = {"Eq": "eq", "NotEq": "ne", "Lt": "lt", "LtE": "le", "Gt": "gt", "GtE": "ge"}
BITWISE = ("Shift", "BitOr", "BitAnd", "BitXor")
# Keyed by the names of the syntax tree's nodes. "Grow" is `x = x + y`.
OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    **{key: getattr(operator, f"__{name}__") for key, name in (ARITHMETIC | COMPARISONS).items()},
    **{f"InPlace{key}": getattr(operator, f"__i{name}__") for key, name in ARITHMETIC.items()},
    "Grow": operator.add,
}


def operator_cost(symbol: str, left: Any, right: Any, result: Any) -> float:
    if is_array(left) or is_array(right):
        if symbol.endswith("MatMult"):
            return arrays.product_cost(left, right, result)
        return max(size(left), size(right), size(result))
    # By convention arithmetic is one step. A number that is used as a set of bits is not.
    if isinstance(left, int) and isinstance(right, int) and not symbol.endswith(BITWISE):
        return 0
    if symbol in COMPARISONS:
        return _comparison_cost(symbol, left, right)
    if isinstance(left, str) and symbol in ("Grow", "InPlaceAdd"):
        return size(right)  # CPython extends the string where it stands
    if isinstance(left, Counter) and symbol.startswith("InPlace"):
        return size(left) + size(right)  # it then looks for counts below 1
    if symbol.endswith("BitAnd"):
        return min(size(left), size(right))
    if result is left and symbol in ("InPlaceAdd", "InPlaceSub", "InPlaceBitOr", "InPlaceBitXor"):
        return size(right)
    if symbol == "Sub" and isinstance(left, set | frozenset):
        return size(left)
    return max(size(left), size(right), size(result))


def _comparison_cost(symbol: str, left: Any, right: Any) -> int:
    shorter = min(size(left), size(right))
    if symbol in ("Eq", "NotEq") and size(left) != size(right):
        return 0
    if isinstance(left, SEQUENCES) and isinstance(right, SEQUENCES) and shorter > 4:
        return next(compress(count(1), map(operator.ne, left, right, strict=False)), shorter)
    return shorter if isinstance(left, HASHED) else 0


def search_cost(container: Any, item: Any) -> int:
    """How far a scan from the front goes before it finds the item."""
    try:
        return int(container.index(item)) + 1
    except ValueError, AttributeError:
        return size(container)


def shift_cost(container: Any, index: Any) -> int:
    """How many items move, or are walked past, to open or close a gap at `index`."""
    length = size(container)
    if is_sorted_container(container):
        return round(halvings(length))
    if isinstance(container, dict):
        return 0
    position = min(length, operator.index(index) if index >= 0 else max(0, length + index))
    after = length - position
    return min(position, after) if isinstance(container, deque) else after


def read_cost(container: Any, key: Any, result: Any) -> int:
    if is_array(container):
        return 0 if arrays.is_view(result, container) else arrays.selection_cost(key, result)
    if isinstance(key, slice) or (is_array(result) and not isinstance(container, deque)):
        return size(result)
    return _reach_cost(container, key)


def write_cost(container: Any, key: Any, value: Any) -> int:
    """The cost of `container[key] = value`, before it happens."""
    if is_array(container):
        return arrays.selection_cost(key, container[key])
    if isinstance(key, slice) and size(container):
        span = range(size(container))[key]
        moved = 0 if len(span) == size(value) else size(container) - max(span.start, span.stop)
        return len(span) + size(value) + moved
    return _reach_cost(container, key)


def _reach_cost(container: Any, key: Any) -> int:
    if isinstance(container, deque):
        return shift_cost(container, key)
    if is_sorted_container(container) and not (isinstance(container, dict) and key in container):
        return shift_cost(container, key)
    return 0

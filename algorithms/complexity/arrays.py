"""What NumPy's calls cost. NumPy is never imported here: only a solution brings it in."""

import math
import sys
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from algorithms.complexity.items import deep_size, halvings, is_array, size

SORTS = {"sort", "argsort", "lexsort", "sort_complex", "union1d", "intersect1d", "setdiff1d"}
SORTS |= {"setxor1d", "isin", "in1d"}
PRODUCTS = {"dot", "matmul", "inner", "tensordot"}
# These touch only the entries that their other arguments pick out.
SELECTIONS = {"at", "take", "put", "item", "size", "shape", "ndim", "isscalar", "__getitem__"}


def belongs_to_numpy(function: Any) -> bool:
    owner = getattr(function, "__self__", function)
    modules = (getattr(function, "__module__", None), type(owner).__module__)
    return any(str(module).startswith("numpy") for module in modules)


def call_cost(name: str, operands: Sequence[Any], result: Any) -> float:
    """Most calls read each operand once and write their result once."""
    if any(is_view(result, operand) for operand in operands):
        return 0
    sizes = [*map(deep_size, operands), 0, 0]
    if name in SELECTIONS:
        return _conversion(operands[0]) + sum(sizes[1:]) + size(result)
    if name == "reduceat":
        return sizes[0] + sum(max(1, int(end - start)) for start, end in pairwise(operands[1]))
    if name in ("searchsorted", "digitize"):
        table = operands[name == "digitize"]
        return _conversion(table) + max(1, size(result)) * halvings(size(table))
    if name in SORTS or name.startswith("unique"):
        return sum(sizes) * halvings(sum(sizes))
    if name in ("convolve", "correlate"):
        return sizes[0] * sizes[1]
    if name in PRODUCTS:
        return product_cost(operands[0], operands[1], result)
    if "fft" in name:
        return size(result) * halvings(size(result))
    return sum(sizes) + deep_size(result)


def _conversion(operand: Any) -> int:
    return 0 if is_array(operand) else deep_size(operand)


def product_cost(left: Any, right: Any, result: Any) -> float:
    """An (a, b) array times a (b, c) one takes a·b·c steps."""
    return math.sqrt(deep_size(left) * deep_size(right) * max(1, size(result)))


def selection_cost(key: Any, selected: Any) -> int:
    parts = key if isinstance(key, tuple) else (key,)
    return size(selected) + sum(map(size, parts))


def is_view(result: Any, source: Any) -> bool:
    if not (is_array(result) and is_array(source)):
        return False
    return result is not source and bool(sys.modules["numpy"].may_share_memory(result, source))

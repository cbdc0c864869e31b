"""Reading what a solution returned, and comparing it with the answer."""

import math
import reprlib
from array import array
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import islice
from numbers import Number
from typing import Any

from algorithms.specs.cases import Cases

TOLERANCE = 1e-6
DEEPEST = 3
MOST_ITEMS = 100_000
LARGEST_BITS = 4000


@dataclass(frozen=True)
class Foreign:
    """A value of a type that no problem asks for."""

    kind: str
    text: str

    def __repr__(self) -> str:
        return self.text


def plain(value: Any, sets: bool = False, depth: int = 0) -> Any:
    """Copy a result into lists and Python numbers, running none of the learner's own methods."""
    kind = type(value)
    if kind is int and value.bit_length() > LARGEST_BITS:
        return Foreign("a huge number", "<a huge number>")
    if value is None or kind in (int, float, bool, str):
        return value
    if depth <= DEEPEST:
        for base in (list, tuple, deque, range, array, *((set, frozenset) if sets else ())):
            if isinstance(value, base):
                items = islice(base.__iter__(value), MOST_ITEMS)  # type: ignore[arg-type]
                return [plain(item, sets, depth + 1) for item in items]
        if kind.__module__ == "numpy" and hasattr(value, "tolist"):
            return plain(value.tolist(), sets, depth + (kind.__name__ != "ndarray"))
    if isinstance(value, Number) and kind.__module__ in ("fractions", "decimal", "numpy"):
        with suppress(OverflowError, TypeError, ValueError):
            return float(value)  # type: ignore[arg-type]
    name = "an iterator" if hasattr(kind, "__next__") else f"a {kind.__name__} object"
    shown = reprlib.repr(value) if kind in (set, dict) else f"<{kind.__name__}>"
    return Foreign(name, shown)


def tidy(cases: Cases, value: Any) -> Any:
    """Put a result in one fixed order, wherever the contract allows any."""
    if not (cases.any_order and isinstance(value, list)):
        return value
    return in_order([tidy_item(cases, item) for item in value])


def tidy_item(cases: Cases, item: Any) -> Any:
    return in_order(item) if cases.any_inner_order and isinstance(item, list) else item


def in_order(items: list[Any]) -> list[Any]:
    try:
        return sorted(items)
    except TypeError:
        return items


def same(cases: Cases, got: Any, expected: Any) -> bool:
    if got == expected:
        return True
    if isinstance(expected, float) and isinstance(got, int | float):
        return abs(got) < 1e300 and math.isclose(
            got, expected, rel_tol=TOLERANCE, abs_tol=cases.tolerance
        )
    if isinstance(got, list) and isinstance(expected, list):
        return len(got) == len(expected) and all(
            map(partial(same, cases), got, expected, strict=False)
        )
    return False


def misfit(got: Any, expected: Any) -> tuple[str, str] | None:
    """Name the two types, if the result is not even the sort of thing that was asked for."""
    if isinstance(got, list) and isinstance(expected, list):
        return _misfit_inside(got, expected[0]) if expected else None
    names = _type_name(got), _type_name(expected)
    return names if names[0] != names[1] else None


def _misfit_inside(items: Sequence[Any], model: Any) -> tuple[str, str] | None:
    for item in items:
        if names := misfit(item, model):
            return f"a list holding {names[0]}", f"a list holding {names[1]}"
    return None


def _type_name(value: Any) -> str:
    if isinstance(value, Foreign):
        return value.kind
    names = {bool: "True or False", list: "a list", str: "a string", type(None): "None"}
    return names.get(type(value), "a number")

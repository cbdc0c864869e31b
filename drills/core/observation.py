"""What a solution produced, as a tree of plain leaves that is compared place by place."""

import math
import reprlib
from array import array
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from numbers import Number
from typing import Any

RELATIVE, FLOOR = 1e-6, 1e-9
DEEPEST = 8
MOST_ITEMS = 200_000
LARGEST_BITS = 4000
SEQUENCES: tuple[Any, ...] = (list, tuple, deque, range, array)
SETS: tuple[Any, ...] = (set, frozenset)


class Steps(list[Any]):
    """What each call of a script gave. Its places read "step 3"."""


class Fields(dict[str, Any]):
    """Results under their own names, which read `loss` and not `['loss']`."""


@dataclass(frozen=True, eq=False)
class Foreign:
    """A value that cannot be compared. It equals nothing, whatever its text."""

    kind: str
    text: str

    def __repr__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Difference:
    # Such as "step 3, grads['W1']"; empty for the result as a whole.
    place: str
    got: Any
    expected: Any
    # Set when the form is wrong, and not just a value. It follows "The result".
    why: str = ""


def observe(value: Any, sets: bool = False, arrays: bool = False) -> Any:
    """Copy a result into plain values. NumPy's arrays become lists, unless `arrays` keeps them."""
    left = MOST_ITEMS  # for the whole tree, which may hold itself many times over

    def copy(value: Any, depth: int) -> Any:
        nonlocal left
        kind = type(value)
        if kind is int and value.bit_length() > LARGEST_BITS:
            return Foreign("a huge number", "<a huge number>")
        if value is None or kind in (int, float, bool, str, bytes, Foreign):
            return value
        if depth > DEEPEST or left < 0:
            return Foreign("a result that is too large or too deep", "…")
        if isinstance(value, Mapping):
            left -= len(value)
            keys = (key.item() if _from_numpy(key) else key for key in value)
            items = zip(keys, (copy(item, depth + 1) for item in value.values()), strict=True)
            return Fields(items) if kind is Fields else dict(items)
        for base in (SEQUENCES + SETS) if sets else SEQUENCES:
            if isinstance(value, base):
                listed = list(islice(base.__iter__(value), left + 1))
                left -= len(listed)
                if left < 0:
                    return copy(listed, depth)
                listed = [copy(item, depth + 1) for item in listed]
                return Steps(listed) if kind is Steps else listed
        if _from_numpy(value):
            if arrays and value.dtype.kind in "biuf":
                return value.copy()
            if value.ndim == 0 and _from_numpy(value.item()):  # a long double has no Python type
                return _scalar(value)
            if value.size > left:
                return copy(value, DEEPEST + 1)
            return copy(value.tolist(), depth + (value.ndim == 0))
        return _scalar(value)

    return copy(value, 0)


def _from_numpy(value: Any) -> bool:
    return any(base.__module__ == "numpy" for base in type(value).__mro__) and hasattr(
        type(value), "tolist"
    )


def _scalar(value: Any) -> Any:
    kind = type(value)
    if isinstance(value, bytes | bytearray):
        return bytes(value)
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, Number):
        with suppress(OverflowError, TypeError, ValueError):
            return int(value) if isinstance(value, int) else float(value)  # type: ignore[arg-type]
    name = "an iterator" if hasattr(kind, "__next__") else f"a {kind.__name__} object"
    return Foreign(name, reprlib.repr(value) if kind is set else f"<{kind.__name__}>")


def leaves(value: Any, place: str = "") -> Iterator[tuple[str, Any]]:
    if isinstance(value, list | dict):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[key], _inside(place, value, key))
    else:
        yield place, value


def paired(got: Any, expected: Any, place: str = "") -> Iterator[Difference]:
    """Each expected leaf beside what stands in its place, or else the form that does not fit."""
    if isinstance(expected, Fields) and type(got) is list:
        if len(got) != len(expected):
            wanted = f"{len(expected)} were expected: {', '.join(expected)}"
            yield Difference(place, got, expected, f"has {len(got)} parts, where {wanted}")
            return
        got = Fields(zip(expected, got, strict=True))
    if isinstance(expected, list) and getattr(got, "ndim", 0) > 0:
        got = list(got)
    if not isinstance(expected, list | dict):
        yield Difference(place, got, expected)
    elif why := _misfit(got, expected):
        yield Difference(place, got, expected, why)
    else:
        for key in expected if isinstance(expected, dict) else range(len(expected)):
            yield from paired(got[key], expected[key], _inside(place, expected, key))


def close(got: Any, expected: Any) -> bool:
    if isinstance(expected, float) and isinstance(got, int | float) and abs(got) < 1e300:
        return math.isclose(got, expected, rel_tol=RELATIVE, abs_tol=FLOOR)
    return not getattr(got, "ndim", 0) and bool(got == expected)


def first_difference(
    got: Any, expected: Any, same: Callable[[Any, Any], bool] = close
) -> Difference | None:
    for pair in paired(got, expected):
        if pair.why:
            return pair
        if not same(pair.got, pair.expected):
            return Difference(pair.place, pair.got, pair.expected, _misfit(pair.got, pair.expected))
    return None


def type_in_words(value: Any) -> str:
    if isinstance(value, Foreign):
        return value.kind
    if isinstance(value, Fields):
        return f"a tuple ({', '.join(value)})"
    if getattr(value, "ndim", 0):
        return f"an array of shape {value.shape}"
    names = {bool: "True or False", list: "a list", dict: "a dict", str: "a string"}
    names |= {bytes: "bytes", type(None): "None"}
    return next((name for kind, name in names.items() if isinstance(value, kind)), "a number")


def _misfit(got: Any, expected: Any) -> str:
    if isinstance(expected, dict) and type(got) is type(expected):
        if missing := [key for key in expected if key not in got]:
            return f"lacks the key {missing[0]!r}"
        extra = [key for key in got if key not in expected]
        return f"has the key {reprlib.repr(extra[0])}, which was not asked for" if extra else ""
    if isinstance(expected, list) and isinstance(got, list):
        same = len(got) == len(expected)
        return "" if same else f"has length {len(got)}, where {len(expected)} was expected"
    names = type_in_words(got), type_in_words(expected)
    return f"is {names[0]}, where {names[1]} was expected" if names[0] != names[1] else ""


def _inside(place: str, container: Any, key: Any) -> str:
    if isinstance(container, Steps | Fields):
        name = f"step {key + 1}" if isinstance(container, Steps) else key
        return f"{place}, {name}" if place else name
    if not place:
        return f"result[{key!r}]"
    after_step = place.rpartition(", ")[2].startswith("step ")
    return f"{place}, result[{key!r}]" if after_step else f"{place}[{key!r}]"

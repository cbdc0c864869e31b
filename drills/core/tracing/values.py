"""Any value that a learner's code makes, written in one short line."""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from types import ModuleType
from typing import Any

lazy import numpy as np

from drills.core.edits.sorts import Sort, sort_of

MOST_ITEMS = 12
LONGEST = 160
DEEPEST = 4
BRACKETS: dict[type, str] = {list: "[]", deque: "[]", tuple: "()", set: "{}", frozenset: "{}"}


def is_data(value: object) -> bool:
    return not isinstance(value, ModuleType) and sort_of(value) != Sort.FUNCTION


def as_array(value: Any) -> np.ndarray | None:
    """NumPy's arrays and PyTorch's tensors alike."""
    if not hasattr(type(value), "__array__") or not hasattr(value, "shape"):
        return None
    return np.asarray(value.numpy(force=True) if hasattr(value, "detach") else value)


def shape_of(value: Any) -> tuple[int, ...] | None:
    return tuple(value.shape) if sort_of(value) == Sort.ARRAY and value.shape else None


def brief(value: Any) -> str:
    text = _written(value, MOST_ITEMS, 0)
    for room in (6, 3):
        if len(text) > LONGEST:
            text = _written(value, room, 0)
    return text if len(text) <= LONGEST else f"{text[: LONGEST - 1]}…"


def not_finite(value: Any, depth: int = 0) -> set[str]:
    """Which of nan and inf the value holds."""
    if isinstance(value, float):
        return set() if math.isfinite(value) else {"nan" if math.isnan(value) else "inf"}
    if (array := as_array(value)) is not None:
        if array.dtype.kind != "f" or np.isfinite(array).all():
            return set()
        return {word for word in ("nan", "inf") if getattr(np, f"is{word}")(array).any()}
    if depth < DEEPEST and isinstance(value, list | tuple | dict):
        items = islice(value.values() if isinstance(value, dict) else value, 4 * MOST_ITEMS)
        return {word for item in items for word in not_finite(item, depth + 1)}
    return set()


def _written(value: Any, room: int, depth: int) -> str:
    def joined(texts: Iterable[str], count: int) -> str:
        if depth >= DEEPEST or not room:
            return "…" * bool(count)
        return ", ".join([*islice(texts, room), *[f"… {count} in all"] * (count > room)])

    def inner(item: Any) -> str:
        return _written(item, room if depth == 0 else room // 2, depth + 1)

    if isinstance(value, float):
        return repr(float(f"{value:.5g}"))
    if isinstance(value, int) and value.bit_length() > 200:
        return f"about {'-' * (value < 0)}1e{math.log10(abs(value)):.0f}"
    if isinstance(value, str | bytes):
        return repr(value[:LONGEST])
    if (array := as_array(value)) is not None:
        if array.ndim == 0:
            return _written(array.item(), room, depth)
        return f"[{joined((_written(row, room, depth) for row in array), len(array))}]"
    if isinstance(value, Mapping):
        pairs = (f"{inner(key)}: {inner(item)}" for key, item in value.items())
        return f"{{{joined(pairs, len(value))}}}"
    for kind, brackets in BRACKETS.items():
        if isinstance(value, kind):
            items: Any = value
            left, right = brackets[0], brackets[1]
            text = joined(map(inner, items), len(items))
            return f"{left}{text}{right}" if text or left != "{" else "set()"
    return _linked(value, room, depth) or _object(value, room, depth)


def _linked(node: Any, room: int, depth: int) -> str:
    if not hasattr(node, "val") or not hasattr(node, "next"):
        return ""

    def chain(node: Any) -> Iterator[str]:
        seen: set[int] = set()
        while hasattr(node, "val") and id(node) not in seen and len(seen) < room:
            seen.add(id(node))
            yield _written(node.val, 3, depth + 1)
            node = getattr(node, "next", None)
        if node is not None:
            yield f"back to {brief(node.val)}" if id(node) in seen else "…"
        else:
            yield "None"

    return " → ".join(chain(node))


def _object(value: Any, room: int, depth: int) -> str:
    name, fields = type(value).__name__, getattr(value, "__dict__", None)
    if fields is None:
        return name if " at 0x" in (text := repr(value)) else text
    if depth >= 2:
        return f"{name}({_written(next(iter(fields.values()), None), 3, DEEPEST - 1)}, …)"
    shown = ((key, item) for key, item in fields.items() if item is not None and is_data(item))
    pairs = (f"{key}={_written(item, room // 2, depth + 1)}" for key, item in islice(shown, room))
    return f"{name}({', '.join(pairs)})"

"""From the live values that a demo passed to forms, and to plain data."""

import ast
import sys
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, cast

import numpy as np

from drills.core.errors import Refused
from drills.making.forms import AXIS, CALL, Form, Sort, frozen

DEEPEST = 12
LETTERS = "ijklmnopqrstuvw"
LEAVES: dict[type, Sort] = {type(None): "none", bool: "bool", int: "int", float: "float"}
LEAVES |= {str: "str", bytes: "bytes"}
ARRAYS: dict[str, tuple[str, Sort]] = {"f": ("float64", "float"), "b": ("bool", "bool")}
ARRAYS |= dict.fromkeys("iu", ("int64", "int"))


@dataclass(frozen=True)
class Tagged:
    """What is not plain data: a function's source, nodes, an object's fields or a method call."""

    sort: Sort
    box: str
    value: Any
    # A method's parameters.
    names: tuple[str, ...] = ()


# Writes a linked list or a tree down, and gives None for anything else.
NodeReader = Callable[[Any], Tagged | None]


def snapshot(value: Any, tree: ast.Module, nodes: NodeReader, depth: int = 0) -> Any:
    """A copy that later code cannot change. Raises Refused for what cannot be written down."""

    def inner(item: Any) -> Any:
        return snapshot(item, tree, nodes, depth + 1)

    kind = type(value)
    if kind in LEAVES or kind is Tagged:
        return value
    if depth > DEEPEST:
        raise Refused("an argument refers to itself, or is nested too deeply")
    if "torch" in sys.modules and isinstance(value, sys.modules["torch"].Tensor):
        value = value.detach().cpu()
        value = (value.double() if value.is_floating_point() else value).numpy()
    if isinstance(value, np.ndarray | np.generic):
        if not value.ndim or value.dtype.kind in "UO":
            return inner(value.tolist())
        if value.dtype.kind in ARRAYS and value.size:
            is_single = value.dtype == np.float32  # 0.1 should not become 0.10000000149
            return (value.astype(str) if is_single else value).astype(ARRAYS[value.dtype.kind][0])
    elif isinstance(value, Mapping):
        return {inner(key): inner(item) for key, item in value.items()}
    elif isinstance(value, tuple) and hasattr(value, "_asdict"):
        return Tagged("fields", kind.__name__, inner(value._asdict()))
    elif isinstance(value, tuple | set | frozenset):
        return (tuple if isinstance(value, tuple) else set)(map(inner, value))
    elif isinstance(value, list | range | deque):
        return list(map(inner, value))
    elif found := nodes(value):
        return found
    elif callable(value) and (text := _source_of(value, tree)):
        return Tagged("code", "", text)
    elif kind.__module__ == "solution" and not callable(value) and hasattr(value, "__dict__"):
        return Tagged("fields", kind.__name__, inner(vars(value)))
    if kind.__name__ in ("Generator", "RandomState", "Random"):
        raise Refused("it takes a random generator, which two right solutions may use differently")
    raise Refused(f"an argument is of the type {kind.__name__}, and others cannot be drawn like it")


def _source_of(function: Any, tree: ast.Module) -> str:
    name = getattr(function, "__name__", "")
    if name == "<lambda>":
        code = function.__code__
        start = next((c for line, _, c, end in code.co_positions() if end), None) or 0
        found = [n for n in ast.walk(tree) if isinstance(n, ast.Lambda)]
        found = [n for n in found if n.lineno == code.co_firstlineno]
        before = [n for n in found if n.col_offset <= start] or found
        return ast.unparse(max(before, key=lambda n: n.col_offset)) if before else ""
    if name and getattr(np, name, None) is function:
        return f"np.{name}"
    module = getattr(function, "__module__", None) or ""
    if not name or "<locals>" in getattr(function, "__qualname__", ""):
        return ""
    if module in ("solution", "builtins"):
        return name
    return f"{module.lstrip('_')}.{name}" if module in ("math", "_operator") else ""


def outline(value: Any) -> object:
    """Examples with the same outlines belong together. An empty list has none."""
    if isinstance(value, np.ndarray):
        return "array", value.ndim
    if isinstance(value, Tagged):
        return value.sort, value.box
    if isinstance(value, list | tuple | set):
        inner = {outline(item) for item in value} - {None}
        is_flat = inner == {"str"} or any(isinstance(item, Tagged) for item in value)
        return ("items", is_flat) if value else None
    return "number" if type(value) in (int, float) else type(value).__name__


def form_of(values: Sequence[Any], place: str, is_item: bool = False) -> Form:
    """The narrowest form that holds all of these."""
    groups: dict[str, list[Any]] = {}
    for value in values:
        groups.setdefault(_group(value), []).append(value)
    if not groups:
        return Form("int", place)
    first = values[0]
    if len(groups) > 1 or (isinstance(first, Tagged) and first.box == CALL):
        options = (_one_form(group, f"{place} ({name})", False) for name, group in groups.items())
        return Form("either", place, tuple(options))
    return _one_form(values, place, is_item)


def _group(value: Any) -> str:
    if isinstance(value, Tagged):
        return str(value.value[0] if value.box == CALL else value.box or value.sort)
    if isinstance(value, list | tuple | set | np.ndarray):
        return "list"
    return "number" if type(value) in (int, float) else type(value).__name__


def _one_form(values: Sequence[Any], place: str, is_item: bool) -> Form:
    first = values[0]
    if isinstance(first, Tagged):
        return _tagged_form(values, place)
    if type(first) in LEAVES:
        return Form("float" if float in map(type, values) else LEAVES[type(first)], place)
    if isinstance(first, dict):
        return _dict_form(values, place)
    index = f"{place}[{LETTERS[sum(f'[{letter}]' in place for letter in LETTERS)]}]"
    if all(isinstance(v, np.ndarray) and v.ndim == first.ndim for v in values):
        dtype, sort = ARRAYS[np.result_type(*values).kind]
        places = [index]
        for _ in range(first.ndim - 1):
            places.append(f"{places[-1]}[{LETTERS[LETTERS.index(places[-1][-2]) + 1]}]")
        form = Form(sort, places.pop())
        for inner in reversed(places):
            form = Form("many", inner, (form,), AXIS)
        return Form("many", place, (form,), dtype)
    rows = [v.tolist() if isinstance(v, np.ndarray) else v for v in values]
    boxes = {type(row).__name__ for row in rows}
    box = "list or tuple" if boxes == {"list", "tuple"} else min(boxes)
    if box != "set" and _are_records(rows, is_item):
        columns = enumerate(zip(*rows, strict=True))
        parts = tuple(form_of(column, f"{place}[{n}]") for n, column in columns)
        return Form("fields", place, parts, box)
    return Form("many", place, (form_of([i for row in rows for i in row], index, True),), box)


def _are_records(rows: Sequence[Any], is_item: bool) -> bool:
    """Whether each position has a meaning of its own, as in ("F", 23) or an interval."""
    width = len(rows[0])
    if not 1 < width < 7 or any(len(row) != width for row in rows):
        return False
    columns = [{_group(item) for item in column} for column in zip(*rows, strict=True)]
    is_tuple = isinstance(rows[0], tuple)
    if all(len(column) == 1 for column in columns) and len(set[str]().union(*columns)) > 1:
        return is_tuple or is_item
    if any(isinstance(item, np.ndarray) for item in rows[0]):
        return is_tuple or len({np.shape(item)[1:] for item in rows[0]}) > 1
    is_whole = not any(isinstance(item, float | list) for row in rows for item in row)
    return is_item and (is_tuple or (width == 2 and len(rows) != 2 and is_whole))


def _dict_form(values: Sequence[Any], place: str) -> Form:
    keys, items = list(values[0]), [item for value in values for item in value.values()]
    is_named = keys and all(isinstance(key, str) for key in keys)
    is_alike = len({_group(item) for item in items}) == 1 and not isinstance(items[0], np.ndarray)
    is_repeated = len(values) > 1 and "[" in place
    if is_named and (is_repeated or not is_alike) and all(set(v) == set(keys) for v in values):
        parts = tuple(form_of([v[key] for v in values], f"{place}[{key!r}]") for key in keys)
        return Form("fields", place, parts, "dict", tuple(keys))
    every = [key for value in values for key in value]
    pair = form_of(every, f"key of {place}", True), form_of(items, f"{place}[key]")
    return Form("table", place, pair, "dict")


def _tagged_form(values: Sequence[Tagged], place: str) -> Form:
    first = values[0]
    if first.box == CALL:
        method = first.value[0]
        columns = zip(first.names, zip(*(v.value[1:] for v in values), strict=True), strict=True)
        parts = tuple(form_of(column, f"{method}.{name}") for name, column in columns)
        return Form("fields", method, parts, CALL)
    if first.sort == "fields":
        names = tuple(first.value)
        parts = tuple(form_of([v.value.get(n) for v in values], f"{place}.{n}") for n in names)
        return Form("fields", place, parts, first.box, names)
    return Form(first.sort, place, box=first.box)


def plain(value: Any) -> Any:
    if isinstance(value, Tagged):
        return plain(value.value)
    if isinstance(value, dict):
        return {frozen(plain(key)): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set):
        return [plain(i) for i in (sorted(value, key=repr) if isinstance(value, set) else value)]
    return cast(Any, value).tolist() if isinstance(value, np.ndarray) else value

"""What sort of value each expression holds. Knowing it saves trying edits that cannot work."""

import ast
from collections.abc import Mapping
from enum import Flag, auto
from numbers import Integral, Number
from typing import Any

type Span = tuple[int, int, int, int]


class Sort(Flag):
    TRUTH = auto()
    WHOLE = auto()
    REAL = auto()
    ARRAY = auto()
    TEXT = auto()
    LIST = auto()
    TUPLE = auto()
    SET = auto()
    DICT = auto()
    FUNCTION = auto()
    NONE = auto()
    OBJECT = auto()

    NUMBER = WHOLE | REAL
    NUMERIC = NUMBER | ARRAY
    SEQUENCE = TEXT | LIST | TUPLE
    COLLECTION = SEQUENCE | SET | DICT


ANY = ~Sort(0)
# By an expression's place, and by a variable's name. What is not listed may be anything.
type Sorts = Mapping[Span | str, Sort]

_PLAIN: list[tuple[Any, Sort]] = [
    (bool, Sort.TRUTH),
    (Integral, Sort.WHOLE),
    (Number, Sort.REAL),
    (str | bytes, Sort.TEXT),
    (tuple, Sort.TUPLE),
    (set | frozenset, Sort.SET),
    (Mapping, Sort.DICT),
    (type(None), Sort.NONE),
    (range, Sort.LIST),
]


def sort_of(value: object) -> Sort:
    for kind, sort in _PLAIN:
        if isinstance(value, kind):
            return sort
    if hasattr(type(value), "__array__"):
        return Sort.ARRAY
    if hasattr(type(value), "append"):
        return Sort.LIST
    return Sort.FUNCTION if callable(value) else Sort.OBJECT


def alike(one: Sort, other: Sort) -> bool:
    """Whether a value of one sort could stand in for a value of the other."""
    families = (Sort.NUMERIC, Sort.COLLECTION, Sort.OBJECT | Sort.NONE)
    return bool(one & other) or any(one & family and other & family for family in families)


def span(node: ast.expr | ast.stmt) -> Span:
    return node.lineno, node.col_offset, node.end_lineno or 0, node.end_col_offset or 0

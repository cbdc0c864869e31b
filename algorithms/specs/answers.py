"""Setting a result beside the answer, where a problem allows more than equality."""

import reprlib
from collections.abc import Callable, Mapping, MappingView
from contextlib import suppress
from functools import partial
from typing import Any

from algorithms.specs.kind import copied
from algorithms.specs.nodes import level_order, links_of, nodes_of, value_of
from drills.core.observation import (
    Difference,
    Steps,
    close,
    first_difference,
    observe,
    type_in_words,
)
from drills.core.spec import Arguments

MOST_NODES = 20_000


def plain(result: Any, any_order: bool) -> Any:
    """A dict's values() pass for a list, and so does a set where the order is free."""
    return observe(list(result) if isinstance(result, MappingView) else result, sets=any_order)  # type: ignore[call-overload]


def unannounced(node: Any) -> dict[str, Any]:
    """Nodes from a problem that has no `returns`, written so that no plain list passes for them."""
    if hasattr(node, "left"):
        return {"tree": level_order(node, MOST_NODES)}
    places = {id(each): place for place, each in enumerate(nodes_of(node))}
    return {
        "values": [value_of(each) for each in nodes_of(node)],
        "links": [[places.get(id(to)) for to in links_of(each)] for each in nodes_of(node)],
    }


def ordered(got: Any, expected: Any, tolerance: float) -> Difference | None:
    return first_difference(got, expected, partial(_near, tolerance))


def unordered(
    got: list[Any], expected: list[Any], inner: bool, tolerance: float
) -> Difference | None:
    ours, theirs = (in_order(_tidied(items, inner)) for items in (got, expected))
    if ours == theirs or not ordered(ours, theirs, tolerance):
        return None
    if names := misfit(got, expected):
        return Difference("", got, expected, f"is {names[0]}, where {names[1]} was expected")
    if extra := unmatched(got, expected, inner):
        item = got[extra[0]]
        known = not unmatched([item], expected, inner)
        why = f"holds {reprlib.repr(item)}{' too often' if known else ', which does not belong'}"
    else:
        why = f"lacks {reprlib.repr(expected[unmatched(expected, got, inner)[0]])}"
    return Difference("", got, expected, why)


def unmatched(items: list[Any], others: list[Any], inner: bool = False) -> list[int]:
    """The positions of the items that are left when each of the others has claimed its equal."""
    waiting: dict[str, list[int]] = {}
    for place, item in reversed(list(enumerate(_tidied(items, inner)))):
        waiting.setdefault(repr(item), []).append(place)
    for other in _tidied(others, inner):
        if places := waiting.get(repr(other)):
            places.pop()
    return sorted(place for places in waiting.values() for place in places)


def broken_rule(
    rules: Mapping[str, Callable[..., object]], got: Any, expected: Any, arguments: Arguments
) -> str | None:
    for rule, holds in rules.items():
        # A result of the wrong form, such as an index that does not exist, may trip the test.
        with suppress(LookupError, TypeError, ValueError):
            if holds(got, expected, *copied(arguments)):
                continue
        return rule
    return None


def in_order(items: list[Any]) -> list[Any]:
    try:
        return sorted(items)
    except TypeError:
        return sorted(items, key=repr)


def misfit(got: Any, expected: Any) -> tuple[str, str] | None:
    """Name the two types, if the result is not even the sort of thing that was asked for."""
    if not (isinstance(got, list) and isinstance(expected, list)):
        names = type_in_words(got), type_in_words(expected)
        return names if names[0] != names[1] else None
    # A tree's notation and a script's results hold None among their values.
    for item in got if expected and None not in expected else ():
        if item is not None and (inside := misfit(item, expected[0])):
            return f"a list holding {inside[0]}", f"a list holding {inside[1]}"
    return None


def _tidied(items: list[Any], inner: bool) -> list[Any]:
    return [in_order(item) if inner and isinstance(item, list) else item for item in items]


def _near(tolerance: float, got: Any, expected: Any) -> bool:
    if close(got, expected):
        return True
    numbers = isinstance(expected, float) and isinstance(got, int | float) and abs(got) < 1e300
    return numbers and abs(got - expected) <= tolerance


def prints_alike(got: Any, expected: Any, of_nodes: bool) -> bool:
    """LeetCode prints None as false or as [], and a node's "7" as 7."""
    if got is None:
        return expected is None or expected is False or expected == []
    if isinstance(got, list) and isinstance(expected, list) and len(got) == len(expected):
        pairs = zip(got, expected, strict=True)
        if of_nodes:
            return all(a == b or (type(b) is int and a == str(b)) for a, b in pairs)
        if isinstance(got, Steps):
            return all(prints_alike(a, b, of_nodes) or not ordered(a, b, 0) for a, b in pairs)
    return False

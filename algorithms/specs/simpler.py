"""Smaller versions of an input, for shrinking a failure."""

from collections.abc import Iterator, Mapping, Sequence
from string import ascii_lowercase
from typing import Any

from algorithms.specs.graphs import Edges, without_node
from algorithms.specs.kind import Kind, flatten
from drills.core.spec import Arguments, replaced


def weight(arguments: Arguments) -> tuple[int, int]:
    """How hard an input is to work out by hand: its items first, then their size."""
    numbers, letters = flatten(arguments), _letters(arguments)
    sizes = sum(2 * abs(number) + (number < 0) for number in numbers) + sum(map(ord, letters))
    return len(numbers) + len(letters) + repr(arguments).count("[]"), sizes


def simpler(kinds: Sequence[Kind], arguments: Arguments) -> Iterator[Arguments]:
    """Yield lighter inputs, boldest first. Some of them break the contract."""
    heaviest = weight(arguments)
    for candidates in (_shorter(kinds, arguments), _together(arguments), _plainer(arguments)):
        yield from (candidate for candidate in candidates if weight(candidate) < heaviest)


def _shorter(kinds: Sequence[Kind], arguments: Arguments) -> Iterator[Arguments]:
    for place, value in reversed(list(enumerate(arguments))):
        yield from (replaced(arguments, place, new) for new in kinds[place].shorter(value))
        if isinstance(kinds[place], Edges):
            fewer = replaced(arguments, place - 1, count := arguments[place - 1] - 1)
            for gone in range(count, -1, -1):
                yield replaced(fewer, place, without_node(value, gone))


def _together(arguments: Arguments) -> Iterator[Arguments]:
    """Where a rule ties items to each other, they can only go at once."""
    rows = [value for value in arguments if isinstance(value, list | str)]

    def without(start: int, count: int, step: int) -> Arguments:
        return tuple(
            value[:start] + value[start + count :]  # type: ignore[operator]
            if isinstance(value, list | str)
            else value - step
            for value in arguments
        )

    if not rows or not all(isinstance(value, list | str | int) for value in arguments):
        return
    for start in range(len(rows[0])):
        yield from (without(start, *each) for each in ((1, 0), (1, 1), (2, 0)))
    for gone in dict.fromkeys(item for item in rows[0] if isinstance(item, int | str)):
        yield tuple(_without_value(value, gone) for value in arguments)


def _without_value(value: Any, gone: int | str) -> Any:
    if isinstance(value, str):
        return "".join(letter for letter in value if letter != gone)
    return [item for item in value if item != gone] if isinstance(value, list) else value


def _plainer(arguments: Arguments) -> Iterator[Arguments]:
    values = sorted(set(flatten(arguments)))
    letters = dict(zip(sorted(set(_letters(arguments))), ascii_lowercase, strict=False))
    yield tuple(_renamed(value, letters) for value in arguments)
    for step in (1, 2):
        ranks = {value: 1 + step * rank for rank, value in enumerate(values)}
        yield tuple(_renamed(value, ranks) for value in arguments)
    for number in values:
        for smaller in _smaller(number):
            yield tuple(_renamed(value, {number: smaller}) for value in arguments)
    for place, value in enumerate(arguments):
        yield from (replaced(arguments, place, smaller) for smaller in _smaller(value))


def _smaller(value: Any) -> Iterator[Any]:
    if type(value) is int:
        sign = -1 if value < 0 else 1
        steps = (0, 1, 2, abs(value) // 2, abs(value) - 2, abs(value) - 1)
        yield from dict.fromkeys(sign * step for step in steps if 0 <= step < abs(value))
    elif isinstance(value, list):
        for place, item in enumerate(value):
            yield from ([*value[:place], new, *value[place + 1 :]] for new in _smaller(item))


def _renamed(value: Any, names: Mapping[Any, Any]) -> Any:
    if isinstance(value, list):
        return [_renamed(item, names) for item in value]
    if isinstance(value, str):
        return "".join(names.get(letter, letter) for letter in value)
    return names.get(value, value) if type(value) is int else value


def _letters(value: Any) -> str:
    if isinstance(value, list | tuple):
        return "".join(map(_letters, value))
    return value if isinstance(value, str) else ""

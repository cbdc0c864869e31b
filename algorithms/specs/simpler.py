"""Smaller versions of an input, for shrinking a failure."""

from collections.abc import Iterator, Mapping
from typing import Any

from algorithms.specs.cases import Cases, replaced
from algorithms.specs.kind import Arguments, flatten


def weight(arguments: Arguments) -> tuple[int, int]:
    """How hard an input is to work out by hand: its items first, then their size."""
    numbers = flatten(arguments)
    letters = sum(len(value) for value in arguments if isinstance(value, str))
    return len(numbers) + letters, sum(2 * abs(number) + (number < 0) for number in numbers)


def simpler(cases: Cases, arguments: Arguments) -> Iterator[Arguments]:
    """Yield lighter inputs that keep the contract, boldest first."""
    heaviest = weight(arguments)
    for candidate in _candidates(arguments):
        if not cases.fault(candidate) and weight(candidate) < heaviest:
            yield candidate


def _candidates(arguments: Arguments) -> Iterator[Arguments]:
    for place, value in reversed(list(enumerate(arguments))):
        yield from (replaced(arguments, place, shorter) for shorter in _shorter(value))
    values = sorted(set(flatten(arguments)))
    for step in (1, 2):
        ranks = {value: 1 + step * rank for rank, value in enumerate(values)}
        yield tuple(_renumbered(value, ranks) for value in arguments)
    for number in values:
        for smaller in _smaller(number):
            yield tuple(_renumbered(value, {number: smaller}) for value in arguments)
    for place, value in enumerate(arguments):
        yield from (replaced(arguments, place, smaller) for smaller in _smaller(value))


def _shorter(value: Any) -> Iterator[Any]:
    if not isinstance(value, list | str) or not value:
        return
    chunk = len(value)
    while chunk:
        for start in range(0, len(value), chunk):
            yield value[:start] + value[start + chunk :]  # type: ignore[operator]
        chunk //= 2
    if isinstance(value[0], list):
        yield [row[:-1] for row in value]


def _smaller(value: Any) -> Iterator[Any]:
    if isinstance(value, int):
        sign = -1 if value < 0 else 1
        steps = (0, 1, 2, abs(value) // 2, abs(value) - 2, abs(value) - 1)
        yield from dict.fromkeys(sign * step for step in steps if 0 <= step < abs(value))
    elif isinstance(value, list):
        for place, item in enumerate(value):
            yield from ([*value[:place], new, *value[place + 1 :]] for new in _smaller(item))


def _renumbered(value: Any, numbers: Mapping[int, int]) -> Any:
    if isinstance(value, list):
        return [_renumbered(item, numbers) for item in value]
    return numbers.get(value, value)

"""Reducing a failing input to one that a person can work out by hand."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from drills.core.clock import CLOCK


def shrink[Input](
    failing: Input,
    simpler: Callable[[Input], Iterable[Input]],
    still_fails: Callable[[Input], bool],
    tries: int = 400,
    seconds: float = 0.5,
) -> Input:
    """Keep taking the first simpler input that still fails, until none does or time is up."""
    deadline = CLOCK.now() + seconds
    while True:
        for candidate in simpler(failing):
            tries -= 1
            if tries < 0 or CLOCK.now() > deadline:
                return failing
            if still_fails(candidate):
                failing = candidate
                break
        else:
            return failing


def simpler_values(value: Any) -> Iterator[Any]:
    """Shorter or smaller versions of any plain value, boldest first. A tuple keeps its length."""
    match value:
        case bool():
            yield from [False] * value
        case int():
            sizes = (0, 1, 2, abs(value) // 2, abs(value) - 1)
            sign = -1 if value < 0 else 1
            yield from dict.fromkeys(sign * size for size in sizes if 0 <= size < abs(value))
        case float():
            yield from plainer_numbers(value)
        case str() | bytes():
            yield from shorter(value)
        case list() | tuple():
            if isinstance(value, list):
                yield from shorter(value)
            for place, item in enumerate(value):
                for new in simpler_values(item):
                    yield type(value)([*value[:place], new, *value[place + 1 :]])
        case dict():
            for key, item in value.items():
                yield from (value | {key: new} for new in simpler_values(item))


def shorter(items: Any) -> Iterator[Any]:
    """A list or a text without one run of its items, the longest runs first."""
    run = len(items)
    while run:
        for start in range(0, len(items), run):
            yield items[:start] + items[start + run :]
        run //= 2


def plainer_numbers(number: float) -> Iterator[float]:
    if number not in (0, 1):
        yield from (0.0, 1.0)
    if (short := float(f"{number:.1g}")) != number:
        yield short

"""Smaller and plainer versions of an input."""

from collections.abc import Iterator, Sequence

import numpy as np

from drills.arrays.drill import Arguments, Drill, replaced
from drills.arrays.parameters import ANY_SHAPE, BATCH


def keep(drill: Drill, arguments: Arguments, axis: str, kept: Sequence[int]) -> Arguments:
    """Keep these positions of a named axis, in every argument that has it or points into it."""
    for index, array, value in drill.arrays(arguments):
        for position, name in enumerate(array.axes_of(value)):
            if name == axis:
                value = value.take(kept, axis=position)
        if array.holds == "distribution" and array.axes_of(value)[-1] == axis:
            value = value / value.sum(axis=-1, keepdims=True)
        if array.holds == "indices" and array.into == axis:
            value = np.searchsorted(kept, value).clip(max=len(kept) - 1).astype(value.dtype)
        arguments = replaced(arguments, index, value)
    return arguments


def rows(drill: Drill, arguments: Arguments) -> list[Arguments]:
    """Each row as a batch of its own."""
    count = drill.sizes(arguments).get(BATCH)
    return [keep(drill, arguments, BATCH, [row]) for row in range(count)] if count else [arguments]


def as_vector(drill: Drill, arguments: Arguments) -> Arguments | None:
    """The first row alone, or all cells in one line, if the drill takes that and this is more."""
    result = None
    for index, array, value in drill.arrays(arguments):
        if array.axes == ANY_SHAPE and value.ndim > 1:
            result = replaced(result or arguments, index, value.ravel())
        elif "?" in array.axes and value.ndim == len(array.names):
            result = replaced(result or arguments, index, value[0])
    return result


def as_batch(drill: Drill, arguments: Arguments) -> Arguments | None:
    """A lone vector as a batch of one row, if it is one."""
    result = None
    for index, array, value in drill.arrays(arguments):
        if value.ndim < len(array.names) or (array.axes == ANY_SHAPE and value.ndim == 1):
            result = replaced(result or arguments, index, value[None])
    return result


def simpler(drill: Drill, arguments: Arguments) -> Iterator[Arguments]:
    """Inputs inside the contract that are easier to work out by hand."""
    limit = _effort(drill, arguments)
    for candidate in _candidates(drill, arguments):
        if _effort(drill, candidate) < limit and not drill.fault(candidate):
            yield candidate


def _effort(drill: Drill, arguments: Arguments) -> tuple[int, int, int]:
    """Fewer cells first, then fewer digits other than 0, then shorter text."""
    text = drill.write(arguments)
    return text.count(","), sum(map(text.count, "123456789")), len(text)


def _candidates(drill: Drill, arguments: Arguments) -> Iterator[Arguments]:
    for axis, size in drill.sizes(arguments).items():
        positions = list(range(size))
        if size > 3:
            yield keep(drill, arguments, axis, positions[: size // 2])
            yield keep(drill, arguments, axis, positions[size // 2 :])
        if 1 < size <= 8:
            for dropped in reversed(positions):
                yield keep(drill, arguments, axis, positions[:dropped] + positions[dropped + 1 :])
    if vector := as_vector(drill, arguments):
        yield vector
    for index, (parameter, value) in enumerate(drill.pairs(arguments)):
        for plainer in parameter.simpler(value):
            yield replaced(arguments, index, plainer)

"""Smaller and plainer versions of an input."""

from collections.abc import Iterator, Sequence

from drills.arrays.axes import smaller_sizes
from drills.arrays.drill import Drill
from drills.arrays.specs.array import ANY_SHAPE, BATCH
from drills.core.spec import Arguments, replaced


def keep(drill: Drill, arguments: Arguments, axis: str, kept: Sequence[int]) -> Arguments:
    """Keep these positions of a named axis, in every argument that has it or points into it."""
    return tuple(spec.keep(value, axis, kept) for spec, value in drill.pairs(arguments))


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
    sizes = drill.sizes(arguments)
    for smaller in smaller_sizes(drill.axes, sizes):
        candidate = arguments
        for axis, size in smaller.items():
            candidate = keep(drill, candidate, axis, range(min(size, sizes[axis])))
        yield candidate
    if "axis 0" in sizes and not drill.is_formula:
        yield keep(drill, arguments, ANY_SHAPE, [0])
    for axis, size in sizes.items():
        positions = list(range(size))
        if size > 3:
            yield keep(drill, arguments, axis, positions[: size // 2])
            yield keep(drill, arguments, axis, positions[size // 2 :])
        if 1 < size <= 8:
            for dropped in reversed(positions):
                yield keep(drill, arguments, axis, positions[:dropped] + positions[dropped + 1 :])
    if drill.is_formula and (vector := as_vector(drill, arguments)):
        yield vector
    for index, (parameter, value) in enumerate(drill.pairs(arguments)):
        for plainer in parameter.simpler(value):
            yield replaced(arguments, index, plainer)

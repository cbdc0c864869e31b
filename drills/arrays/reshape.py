"""Smaller and plainer versions of an input."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from operator import mul

from drills.arrays.axes import smaller_sizes
from drills.arrays.cells import arrays_in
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


def _effort(drill: Drill, arguments: Arguments) -> tuple[int, ...]:
    """Fewer cells first, then fewer digits other than 0, then shorter text and lower digits."""
    text = drill.write(arguments)
    counts = list(map(text.count, "123456789"))
    return text.count(","), sum(counts), len(text), sum(map(mul, counts, range(9), strict=True))


def _fewer(size: int) -> Iterator[list[int]]:
    positions = list(range(size))
    if size > 3:
        yield from (positions[: size // 2], positions[size // 2 :])
    if size > 8:
        yield from (positions[: -max(1, size // 8)], positions[:-1])
    elif size > 1:
        yield from (positions[:i] + positions[i + 1 :] for i in reversed(positions))


def _kept(drill: Drill, arguments: Arguments, kept: Mapping[str, Sequence[int]]) -> Arguments:
    for axis, positions in kept.items():
        arguments = keep(drill, arguments, axis, positions)
    return arguments


def _candidates(drill: Drill, arguments: Arguments) -> Iterator[Arguments]:
    sizes = drill.sizes(arguments)
    for smaller in smaller_sizes(drill.axes, sizes):
        yield _kept(drill, arguments, {a: range(min(n, sizes[a])) for a, n in smaller.items()})
    if "axis 0" in sizes and not drill.is_formula:
        yield keep(drill, arguments, ANY_SHAPE, [0])
    # A rule may need two axes to stay equally long, as a square mask does.
    equal = [[axis for axis in sizes if sizes[axis] == size] for size in set(sizes.values())]
    together = [] if drill.is_formula else [axes for axes in equal if len(axes) > 1]
    pairs = [list(pair) for axes in together if len(axes) > 2 for pair in combinations(axes, 2)]
    for axes in (*together, *([axis] for axis in sizes), *pairs):
        for kept in _fewer(sizes[axes[0]]):
            yield _kept(drill, arguments, dict.fromkeys(axes, kept))
    if drill.is_formula and (vector := as_vector(drill, arguments)):
        yield vector
    for index, (parameter, value) in enumerate(drill.pairs(arguments)):
        for plainer in parameter.simpler(value):
            # Zeros in a weight switch off all that follows, and leave nothing to learn from.
            if drill.is_formula or _zeros(plainer) <= _zeros(value):
                yield replaced(arguments, index, plainer)


def _zeros(value: object) -> int:
    return sum(int((array == 0).sum()) for array in arrays_in(value) if array.dtype.kind == "f")

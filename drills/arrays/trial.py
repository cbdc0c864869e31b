"""One call of a solution, set against what it should have returned."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from drills.arrays.drill import Arguments, Drill
from drills.core.solution import Outcome
from drills.numerics.stable import Floats
from drills.numerics.tolerance import LARGEST_GUARD

Cells = NDArray[np.bool_]
# Further out than this share of the result's size, the formula is at fault, not its precision.
FAR = 0.05
# A log near 0 has no size to take a share of.
FAR_LOG = 0.02


@dataclass(frozen=True)
class Target:
    """An input and its true answer: one array for each part of the result, or an error's name."""

    drill: Drill
    label: str
    arguments: Arguments
    parts: tuple[NDArray[Any], ...]
    error: str = ""

    @cached_property
    def text(self) -> str:
        return self.drill.write(self.arguments)

    @cached_property
    def sizes(self) -> dict[str, int]:
        return self.drill.sizes(self.arguments)

    @cached_property
    def ordinary(self) -> bool:
        pairs = self.drill.pairs(self.arguments)
        return not self.error and all(kind.is_ordinary(value) for kind, value in pairs)

    @cached_property
    def cells(self) -> Floats:
        return flattened(self.parts)

    @cached_property
    def shape(self) -> tuple[int, ...] | None:
        """The result's shape, when it is a single array."""
        return self.parts[0].shape if len(self.parts) == 1 else None

    @cached_property
    def limits(self) -> tuple[Floats, Floats]:
        return self.limits_with(LARGEST_GUARD)

    def limits_with(self, guard: float) -> tuple[Floats, Floats]:
        """The lowest and highest right value of each cell."""
        exact = self.drill.exact(self.arguments)
        tolerance = self.drill.tolerance_for(exact)
        single = any(array.dtype == np.float32 for array in arrays_in(self.arguments))

        def widened(parts: tuple[Any, ...], sign: int) -> Floats:
            return flattened(
                tuple(
                    np.where(np.isfinite(part), part + sign * tolerance.allowed(part, single), part)
                    if part.dtype.kind == "f"
                    else part
                    for part in parts
                )
            )

        if not self.drill.guard:
            return widened(self.parts, -1), widened(self.parts, 1)
        low, high = self.drill.guard(guard, *exact)
        finite = np.minimum(widened((np.array(high),), 1), np.finfo(float).max)
        return widened((np.array(low),), -1), finite


@dataclass(frozen=True)
class Trial:
    target: Target
    outcome: Outcome
    # The result as numbers, one array a part; None when it raised or gave something else.
    parts: tuple[Floats, ...] | None
    # The arguments as the call left them.
    left: Arguments
    warned: tuple[str, ...]

    @property
    def arguments(self) -> Arguments:
        return self.target.arguments

    @property
    def error(self) -> str:
        return self.outcome.raised.kind if self.outcome.raised else ""

    @cached_property
    def wrapped(self) -> bool:
        """A vector came back as (1, C), which the contract lets through."""
        shape, first = self.target.shape, self.arguments[0]
        same = shape is not None and len(shape) == 1 and getattr(first, "shape", None) == shape
        return bool(same and self.parts and self.parts[0].shape == (1, *first.shape))

    @cached_property
    def cells(self) -> Floats | None:
        """The result in one line, if its shape is right."""
        if self.parts is None or len(self.parts) != len(self.target.parts):
            return None
        fits = all(
            got.shape == true.shape or (true.ndim == 0 and got.shape == (1,))
            for got, true in zip(self.parts, self.target.parts, strict=True)
        )
        return flattened(self.parts) if fits or self.wrapped else None

    @cached_property
    def wrong_cells(self) -> Cells:
        assert self.cells is not None
        return ~within(self.cells, *self.target.limits)

    @cached_property
    def right(self) -> bool:
        if self.target.error:
            raised = self.outcome.error_type
            return raised is not None and issubclass(raised, self.target.drill.raises or ())
        if self.parts is None or self.cells is None:
            return False
        if not self.wrong_cells.any():
            return True
        drill = self.target.drill
        shaped = [g.reshape(t.shape) for g, t in zip(self.parts, self.target.parts, strict=True)]
        got = shaped[0] if len(shaped) == 1 else tuple(shaped)
        return bool(drill.accept and drill.accept(got, *drill.exact(self.arguments)))

    @cached_property
    def changed(self) -> list[int]:
        """The positions of the arguments that did not come back as they went in."""
        pairs = enumerate(zip(self.arguments, self.left, strict=True))
        return [i for i, (before, after) in pairs if _fingerprint(before) != _fingerprint(after)]

    @property
    def passed(self) -> bool:
        return self.right and not self.changed

    @cached_property
    def broken(self) -> bool:
        """It raised, or gave nan or inf where a number belongs."""
        if self.cells is None:
            return bool(self.error)
        return not np.isfinite(self.cells[self.wrong_cells]).all()

    @cached_property
    def only_misshapen(self) -> bool:
        """The numbers are the true ones, in their order, and the shape is not."""
        if self.parts is None or self.cells is not None:
            return False
        return near(flattened(self.parts), self.target.cells)

    @cached_property
    def far(self) -> bool:
        if self.right or self.resembles(self.target.cells, FAR):
            return False
        if self.cells is None or self.target.drill.result != "logs":
            return True
        return not (np.abs(self.cells - self.target.cells) < FAR_LOG).all()

    def resembles(self, cells: Any, share: float = 5e-3) -> bool:
        """Whether the result is these numbers, give or take a share of the largest."""
        return self.cells is not None and near(self.cells, np.ravel(cells), share)


def near(got: Floats, other: Floats, share: float = 5e-3) -> bool:
    if got.shape != other.shape:
        return False
    slack = share * np.abs(other[np.isfinite(other)]).max(initial=0) + 1e-12
    same = (np.abs(got - other) <= slack) | (got == other) | (np.isnan(got) & np.isnan(other))
    return bool(same.all())


def within(cells: Floats, low: Floats, high: Floats) -> Cells:
    return (low <= cells) & (cells <= high)


def flattened(parts: tuple[NDArray[Any], ...]) -> Floats:
    if len(parts) == 1:
        return parts[0].astype(np.float64).ravel()
    return np.concatenate([np.zeros(0), *(part.ravel() for part in parts)], dtype=np.float64)


def arrays_in(value: Any) -> list[NDArray[Any]]:
    if isinstance(value, list | tuple):
        return [array for item in value for array in arrays_in(item)]
    return [value] if isinstance(value, np.ndarray) else []


def as_numbers(value: Any, count: int) -> tuple[Floats, ...] | None:
    """Read a result of `count` parts, or return None if it is not made of real numbers."""
    several = count > 1 and isinstance(value, list | tuple)
    try:
        return tuple(map(_real, value if several else [value]))
    except TypeError, ValueError, OverflowError:
        return None


def _real(value: Any) -> Floats:
    array = np.asarray(value)
    if array.dtype.kind == "O":  # Decimal and Fraction convert; None does not
        return np.array([float(cell) for cell in array.flat]).reshape(array.shape)
    if array.dtype.kind not in "biuf":
        raise TypeError
    masked = getattr(value, "mask", False) if isinstance(value, np.ndarray) else False
    return array.astype(float) if masked is False else np.where(masked, np.nan, array.astype(float))


def _fingerprint(value: Any) -> list[Any]:
    return [(array.shape, array.dtype, array.tobytes()) for array in arrays_in(value)]

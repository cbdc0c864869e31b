"""Reading results as numbers, and comparing them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from drills.core.observation import first_difference
from drills.numerics.stable import Floats

Cells = NDArray[np.bool_]


def near(got: Floats, other: Floats, share: float = 5e-3) -> bool:
    if got.shape != other.shape:
        return False
    slack = share * largest(other) + 1e-12
    same = (np.abs(got - other) <= slack) | (got == other) | (np.isnan(got) & np.isnan(other))
    return bool(same.all())


def largest(numbers: Floats) -> Any:
    return np.abs(numbers[np.isfinite(numbers)]).max(initial=0)


def is_numeric(leaf: Any) -> bool:
    return isinstance(leaf, np.ndarray | np.generic | float)


def within(cells: Floats, low: Floats, high: Floats) -> Cells:
    return (low <= cells) & (cells <= high)


def flattened(parts: tuple[NDArray[Any], ...]) -> Floats:
    if len(parts) == 1:
        return parts[0].astype(np.float64).ravel()
    return np.concatenate([np.zeros(0), *(part.ravel() for part in parts)], dtype=np.float64)


def arrays_in(value: Any) -> list[NDArray[Any]]:
    if isinstance(value, list | tuple | dict):
        items = value.values() if isinstance(value, dict) else value
        return [array for item in items for array in arrays_in(item)]
    return [value] if isinstance(value, np.ndarray) else []


def as_numbers(value: Any, count: int) -> tuple[Floats, ...] | None:
    """Read a result of `count` parts, or return None if it is not made of real numbers."""
    several = count > 1 and isinstance(value, list | tuple)
    try:
        return tuple(map(real, value if several else [value]))
    except TypeError, ValueError, OverflowError, MemoryError:
        return None


def real(value: Any) -> Floats:
    array = np.asarray(value)
    if array.dtype.kind == "O":  # Decimal and Fraction convert; None does not
        return np.array([float(cell) for cell in array.flat]).reshape(array.shape)
    if array.dtype.kind not in "biuf":
        raise TypeError
    masked = getattr(value, "mask", False) if isinstance(value, np.ndarray) else False
    return array.astype(float) if masked is False else np.where(masked, np.nan, array.astype(float))


def same_cells(ours: Floats, theirs: Floats) -> Cells:
    """Where two solutions agree but for rounding, or both fail to give a number."""
    close = np.abs(ours - theirs) <= 1e-4 * np.abs(theirs) + 1e-30
    finite = np.isfinite(ours), np.isfinite(theirs)
    return np.where(finite[0] & finite[1], close, finite[0] == finite[1])


def fits(got: Floats, true: NDArray[Any]) -> bool:
    return got.shape == true.shape or (true.ndim == 0 and got.shape == (1,))


def same_form(got: Any, expected: Any) -> bool:
    """Numbers stand where numbers should, and everything else is equal."""
    if is_numeric(expected):
        return as_numbers(got, 1) is not None
    return not getattr(got, "ndim", 0) and bool(got == expected)


def same_leaf_by_leaf(ours: Any, theirs: Any) -> bool:
    def same(one: Any, other: Any) -> bool:
        if not (is_numeric(other) and same_form(one, other)):
            return same_form(one, other)
        one, other = real(one), real(other)
        return one.shape == other.shape and bool(same_cells(one, other).all())

    return first_difference(ours, theirs, same) is None


def as_floats(given: Any, exact: Any) -> Any:
    """Scores that happen to be whole, as floats. NumPy converts them itself; PyTorch does not."""
    if isinstance(given, np.ndarray):
        return exact if given.dtype.kind in "biu" and exact.dtype.kind == "f" else given
    if isinstance(given, dict):
        return {key: as_floats(item, exact[key]) for key, item in given.items()}
    if isinstance(given, list | tuple):
        return type(given)(map(as_floats, given, exact, strict=True))
    return given


def intact(before: Any, after: Any) -> bool:
    if isinstance(before, np.ndarray):
        form = isinstance(after, np.ndarray) and (before.shape, before.dtype) == (
            after.shape,
            after.dtype,
        )
        return form and before.tobytes() == after.tobytes()
    if isinstance(before, dict) and isinstance(after, dict):
        return before.keys() == after.keys() and all(intact(before[k], after[k]) for k in before)
    if isinstance(before, list | tuple) and isinstance(after, list | tuple):
        return len(before) == len(after) and all(map(intact, before, after, strict=True))
    # What a spec built from a plain value, such as a generator from its seed, is the call's own.
    return type(before) is not type(after) or callable(before) or bool(before == after)

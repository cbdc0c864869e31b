"""One call of a solution, set against what it should have returned."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, pairwise, starmap
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from drills.arrays.cells import (
    Cells,
    arrays_in,
    as_numbers,
    fits,
    flattened,
    intact,
    is_numeric,
    largest,
    near,
    real,
    same_cells,
    same_form,
    same_leaf_by_leaf,
    within,
)
from drills.arrays.drill import Drill
from drills.arrays.specs.plain import Built
from drills.arrays.torch_words import numpy_error
from drills.core.observation import Difference, first_difference, leaves, paired
from drills.core.spec import Arguments
from drills.core.trial import Target, Trial
from drills.numerics.stable import Floats
from drills.numerics.tolerance import LARGEST_GUARD

# Further out than this share of the result's size, the formula is at fault, not its precision.
FAR = 0.05
# A log near 0 has no size to take a share of.
FAR_LOG = 0.02


@dataclass(frozen=True, eq=False)
class DrillTarget(Target):
    contract: Drill
    # The name of the error that this input should raise.
    error: str = ""
    # The dtype that each place should have, where the drill asks for one.
    dtypes: Mapping[str, np.dtype[Any]] = field(default_factory=dict)

    @property
    def drill(self) -> Drill:
        return self.contract

    @cached_property
    def is_formula(self) -> bool:
        """The answer is a tuple of arrays, which a solution's result is read as."""
        return isinstance(self.expected, tuple)

    @cached_property
    def places(self) -> dict[str, NDArray[Any]]:
        """The answer's arrays and floats, which are compared within a tolerance, by place."""
        if self.is_formula:
            return {f"result[{index}]": part for index, part in enumerate(self.expected)}
        return {at: np.asarray(leaf) for at, leaf in leaves(self.expected) if is_numeric(leaf)}

    @cached_property
    def parts(self) -> tuple[NDArray[Any], ...]:
        return tuple(self.places.values())

    @cached_property
    def spans(self) -> dict[str, slice]:
        """Where each place's cells lie among all the cells."""
        ends = accumulate((part.size for part in self.parts), initial=0)
        return dict(zip(self.places, starmap(slice, pairwise(ends)), strict=True))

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

        def allowed(part: Floats) -> Floats:
            own = tolerance.allowed(part, single)
            if self.is_formula or not single:
                return own
            # In a long float32 sum, a small entry carries the rounding of the large ones.
            return np.maximum(own, tolerance.allowed(largest(part), single))

        def widened(parts: tuple[Any, ...], sign: int) -> Floats:
            return flattened(
                tuple(
                    np.where(np.isfinite(part), part + sign * allowed(part), part)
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


@dataclass(frozen=True, eq=False)
class DrillTrial(Trial):
    target: DrillTarget
    # The arguments as the call left them.
    left: Arguments
    warned: tuple[str, ...]
    # The code and the sentence of the first check that failed.
    broken_check: tuple[str, ...] = ()

    @cached_property
    def error(self) -> str:
        return numpy_error(self.outcome.raised) if self.outcome.raised else ""

    @cached_property
    def parts(self) -> tuple[Floats, ...] | None:
        """The result's numbers, one array a part; None when the rest of it is not as expected."""
        value, wanted = self.got, self.target.parts
        if self.error:
            return None
        if not self.target.is_formula:
            if first_difference(value, self.target.expected, same_form):
                return None
            pairs = paired(value, self.target.expected)
            return tuple(real(pair.got) for pair in pairs if is_numeric(pair.expected))
        # Results of one shape may come stacked in an array, which unpacks just as a tuple does.
        if len(wanted) > 1 and isinstance(value, np.ndarray):
            stacked = all(value.shape == (len(wanted), *part.shape) for part in wanted)
            value = tuple(value) if stacked else value
        return as_numbers(value, len(wanted))

    @cached_property
    def wrapped(self) -> bool:
        """A vector came back as (1, C), which the contract lets through."""
        if not self.target.is_formula:
            return False
        shape, first = self.target.shape, self.arguments[0]
        same = shape is not None and len(shape) == 1 and getattr(first, "shape", None) == shape
        return bool(same and self.parts and self.parts[0].shape == (1, *first.shape))

    @cached_property
    def cells(self) -> Floats | None:
        """The result in one line, if its shape is right."""
        if self.parts is None or len(self.parts) != len(self.target.parts):
            return None
        shaped = all(map(fits, self.parts, self.target.parts, strict=True))
        return flattened(self.parts) if shaped or self.wrapped else None

    @cached_property
    def wrong_cells(self) -> Cells:
        assert self.cells is not None
        return ~within(self.cells, *self.target.limits)

    @cached_property
    @np.errstate(all="ignore")
    def right(self) -> bool:
        if self.target.error:
            raised = self.outcome.error_type
            return raised is not None and issubclass(raised, self.target.drill.raises or ())
        return not (self.error or self.broken_check or self.mistyped) and self.numbers_agree

    @cached_property
    def numbers_agree(self) -> bool:
        if not self.target.drill.compare:
            return not self.error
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
        drill = self.target.drill
        return [
            index
            for index, (name, before) in enumerate(zip(drill.specs, self.arguments, strict=True))
            if name not in drill.in_place
            and not isinstance(drill.specs[name], Built)
            and not intact(before, self.left[index])
        ]

    @cached_property
    def mistyped(self) -> str:
        """A sentence on the first array that has another dtype than it should."""
        if not self.target.dtypes or self.error:
            return ""
        wanted = self.target.dtypes
        for pair in paired(self.got, self.target.expected):
            is_array = getattr(pair.got, "ndim", 0) and getattr(pair.expected, "ndim", 0)
            if is_array and pair.got.dtype != (dtype := wanted.get(pair.place, pair.got.dtype)):
                return f"{pair.place or 'The result'} is {pair.got.dtype}, and should be {dtype}."
        return ""

    @cached_property
    def difference(self) -> Difference | None:
        """The first place that is wrong, in a result that is not a formula's."""
        if self.error or self.numbers_agree:
            return None
        if self.parts is None:
            return first_difference(self.got, self.target.expected, same_form)
        for (place, true), got in zip(self.target.places.items(), self.parts, strict=True):
            if not fits(got, true):
                why = f"has shape {got.shape}, where {true.shape} was expected"
                return Difference(place, got, true, why)
            if self.cells is not None and self.wrong_cells[self.target.spans[place]].any():
                return Difference(place, got, true)
        return None

    def alike(self, other: Self) -> bool:
        if (self.changed, self.mistyped) != (other.changed, other.mistyped):
            return False
        return self.computes_as(other)

    def computes_as(self, other: Self) -> bool:
        """The same result, whatever each did to its arguments and dtypes."""
        if (self.error, self.broken_check[:1]) != (other.error, other.broken_check[:1]):
            return False
        if self.error or self.numbers_agree or other.numbers_agree:
            return bool(self.error) or self.numbers_agree == other.numbers_agree
        if self.cells is not None and other.cells is not None:
            both_right = ~(self.wrong_cells | other.wrong_cells)
            return bool((same_cells(self.cells, other.cells) | both_right).all())
        if self.target.is_formula:
            ours, theirs = self.parts, other.parts
            return (
                ours is not None
                and theirs is not None
                and same_leaf_by_leaf(list(ours), list(theirs))
            )
        return same_leaf_by_leaf(self.got, other.got)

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
        if self.right or (not self.target.error and self.numbers_agree):
            return False
        if self.resembles(self.target.cells, FAR):
            return False
        if self.cells is None or self.target.drill.result != "logs":
            return True
        return not (np.abs(self.cells - self.target.cells) < FAR_LOG).all()

    def resembles(self, cells: Any, share: float = 5e-3) -> bool:
        """Whether the result is these numbers, give or take a share of the largest."""
        return self.cells is not None and near(self.cells, np.ravel(cells), share)

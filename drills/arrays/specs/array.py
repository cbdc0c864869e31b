"""An array with named axes: how to read, check, draw and simplify one."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Literal

import numpy as np

from drills.arrays.specs.parameter import Parameter, Wish
from drills.arrays.writing import argument, literal, unliteral
from drills.core.arguments import TypedArray
from drills.core.shrink import plainer_numbers
from drills.core.spec import Arguments

BATCH, CLASSES, ANY_SHAPE = "N", "C", "..."
# An axis whose length is its own, and is tied to no other.
UNTIED = "_"
Holds = Literal[
    "scores", "values", "distribution", "probabilities", "one-hot", "binary", "indices", "mask"
]
# The first of each is the plain one.
DTYPES: dict[Holds, tuple[str, ...]] = {
    "scores": ("float64", "float32", "int64"),
    "values": ("float64",),
    "distribution": ("float64", "float32"),
    "probabilities": ("float64", "float32"),
    "one-hot": ("float64", "int64"),
    "binary": ("float64", "int64"),
    "indices": ("int64",),
    "mask": ("bool",),
}
LARGEST_SCORE, LARGEST_SCORE_32 = 1e4, 200
ORDINARY_SCORE, ORDINARY_PROBABILITY = 6, 0.01


@dataclass(frozen=True)
class Array(Parameter):
    """`axes` is like "N C", "N? C" to allow a lone vector too, or "... D" for any leading axes."""

    axes: str
    holds: Holds = "scores"
    dtypes: tuple[str, ...] = ()
    # The axis that indices point into.
    into: str = CLASSES
    # The statement's names for the axes, where they differ.
    called: str = ""
    # Bounds on every entry.
    low: float = -math.inf
    high: float = math.inf
    # Drawn scores and values lie within ±3 times this.
    scale: float = 1
    # Whether an axis may have length 0.
    empty: bool = False

    @cached_property
    def allowed(self) -> tuple[str, ...]:
        return self.dtypes or DTYPES[self.holds]

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(self.axes.replace("?", "").split())

    def axes_of(self, value: Any) -> tuple[str, ...]:
        if self.names[0] == ANY_SHAPE:
            leading = range(value.ndim - len(self.names) + 1)
            return (*(f"axis {index}" for index in leading), *self.names[1:])
        return self.names[1:] if "?" in self.axes and value.ndim < len(self.names) else self.names

    def read(self, written: Any) -> Any:
        value = unliteral(written) if isinstance(written, TypedArray) and written.shape else written
        dtype = None if isinstance(value, np.ndarray) else self.allowed[0]
        if isinstance(value, TypedArray):
            value, dtype = value.values, value.dtype
        try:
            given = np.array(value)
        except ValueError:
            raise ValueError("have rows of equal length") from None
        if given.dtype.kind not in "biuf":
            raise ValueError("be a list of numbers")
        own = given.dtype.name if given.dtype.name in self.allowed else self.allowed[0]
        name = {"float": "float64", "int": "int64", None: own}.get(dtype, dtype)
        if name not in self.allowed:
            raise ValueError(f"have dtype {' or '.join(self.allowed)}, not {name}")
        array = given.astype(name)
        if array.dtype.kind != "f" and (array != given).any():
            raise ValueError(f"hold {'True or False' if name == 'bool' else 'whole numbers'}")
        return array

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        if not (value.size or self.empty) or not value.ndim:
            return "be a list with something in it"
        axes = self.axes_of(value)
        if value.ndim != len(axes) or (CLASSES in axes and value.shape[axes.index(CLASSES)] < 2):
            return f"have shape {self._shape_in_words()}, not {value.shape}"
        if not np.isfinite(value).all():
            return "be finite"
        if not value.size:
            return None
        if (self.low, self.high) != (-math.inf, math.inf) and not (
            self.low <= value.min() <= value.max() <= self.high
        ):
            return f"lie between {self.low:g} and {self.high:g}"
        if self.holds == "scores":
            limit = LARGEST_SCORE_32 if value.dtype == np.float32 else LARGEST_SCORE
            if np.abs(value.astype(float)).max() > limit:
                return f"stay within ±{limit:g} in {value.dtype}"
        if self.is_probability and (value.min() < 0 or value.max() > 1):
            return "lie between 0 and 1"
        if self.holds in ("one-hot", "binary") and ((value != 0) & (value != 1)).any():
            return "hold only 0 and 1"
        if self.holds in ("distribution", "one-hot") and np.abs(value.sum(-1) - 1).max() > 1e-6:
            return "sum to 1" + (" in each row" if value.ndim > 1 else "")
        return None

    def _shape_in_words(self) -> str:
        names = self.called.split() or list(self.names)
        shapes = [names[1:], names] if "?" in self.axes else [names]
        words = " or ".join(f"({', '.join(s)}{',' if len(s) == 1 else ''})" for s in shapes)
        if CLASSES in self.names:
            words += f" with {names[self.names.index(CLASSES)]} ≥ 2"
        return words

    @property
    def is_probability(self) -> bool:
        return self.holds in ("distribution", "probabilities")

    def is_ordinary(self, value: Any) -> bool:
        if not value.size:
            return True
        if self.is_probability:
            inside = value.min() >= ORDINARY_PROBABILITY and value.max() <= 1 - ORDINARY_PROBABILITY
            return bool(inside and value.dtype == self.allowed[0])
        if self.holds in ("scores", "values") and np.abs(value).max() > ORDINARY_SCORE:
            return False
        return bool(value.dtype == self.allowed[0])

    def exact(self, value: Any) -> Any:
        return value.astype(self.allowed[0])

    def build(self, value: Any) -> Any:
        return value.copy()

    def lengths(self, value: Any) -> Iterator[tuple[str, int]]:
        pairs = zip(self.axes_of(value), value.shape, strict=False)
        return (pair for pair in pairs if pair[0] != UNTIED)

    def keep(self, value: Any, axis: str, kept: Sequence[int]) -> Any:
        if axis == ANY_SHAPE:  # the first of the leading axes goes altogether
            return value[0] if self.axes_of(value)[0] == "axis 0" else value
        for position, name in enumerate(self.axes_of(value)):
            if name == axis:
                value = value.take(kept, axis=position)
        if self.holds == "distribution" and self.axes_of(value)[-1] == axis:
            value = value / value.sum(axis=-1, keepdims=True)
        if self.holds == "indices" and self.into == axis:
            value = np.searchsorted(kept, value).clip(max=len(kept) - 1).astype(value.dtype)
        return value

    def _drawn_shape(self, rng: Random, wish: Wish) -> list[int]:
        names, sizes = self.names, wish.sizes
        leading: tuple[int, ...] = ()
        optional = "?" in self.axes or self.axes == ANY_SHAPE
        if names[0] == ANY_SHAPE and wish.leading is None:
            names = (BATCH, CLASSES)
        elif names[0] == ANY_SHAPE:
            names, leading = names[1:], wish.leading or ()
        lengths = [rng.randint(1, 4) if name == UNTIED else sizes[name] for name in names]
        # A batch size of 0 asks for a lone vector, or failing that for one row.
        least = 0 if self.empty else 1
        return [*leading, *(max(length, least) for length in lengths if length or not optional)]

    def draw(self, rng: Random, wish: Wish, earlier: Arguments) -> Any:
        sizes, dtype, shape = wish.sizes, wish.dtype, self._drawn_shape(rng, wish)
        values: Any
        match self.holds:
            case "scores" | "values":
                low, high = max(self.low, -3 * self.scale), min(self.high, 3 * self.scale)
                digits = 2 - min(0, math.ceil(math.log10(self.scale)))
                values = _uniform(rng, low, high, shape).round(digits).clip(self.low, self.high)
            case "distribution":
                weights = _uniform(rng, 0.1, 1, shape)
                values = weights / weights.sum(axis=-1, keepdims=True)
            case "probabilities":
                values = _uniform(rng, 0.05, 0.95, shape).round(3)
            case "one-hot":
                values = np.eye(shape[-1])[_uniform(rng, 0, shape[-1], shape[:-1]).astype(int)]
            case "indices":
                values = _uniform(rng, 0, sizes[self.into], shape).astype(int)
            case "binary" | "mask":
                values = _uniform(rng, 0, 1, shape) < 0.6
        return values.astype(dtype if dtype in self.allowed else self.allowed[0])

    def simpler(self, value: Any) -> Iterator[Any]:
        if value.dtype != self.allowed[0]:
            yield value.astype(self.allowed[0])
        for axis, name in enumerate(self.axes_of(value)):
            if name == UNTIED and value.shape[axis] > 1:
                yield from (np.delete(value, end, axis) for end in (0, -1))
        if self.holds not in ("scores", "values") and not self.is_probability:
            return
        for digits in (1, 2) if self.is_probability else (-3, -2, -1, 0, 1):
            if digits < 0 and value.dtype.itemsize == 1:
                continue
            rounded = value.round(digits) + 0
            if self.holds == "distribution":
                rounded[..., -1] = (1 - rounded[..., :-1].sum(axis=-1)).round(digits) + 0
            yield rounded
        if self.holds == "values":  # whole numbers, with no new zeros
            yield (np.sign(value) * np.maximum(np.abs(value).round(), 1)).astype(value.dtype)
        if self.holds != "distribution" and value.size <= 12:
            for index, cell in np.ndenumerate(value):
                for plain in plainer_numbers(float(cell)):
                    changed = value.copy()
                    changed[index] = plain
                    yield changed

    def write(self, value: Any) -> str:
        plain = value.size and value.dtype == self.allowed[0]
        return repr(value.tolist()) if plain else literal(value)

    def show(self, value: Any) -> str:
        return argument(value)


class Floats(Array):
    """Any finite numbers, as float64 or float32: weights, activations and their gradients."""

    def __init__(self, axes: str, **options: Any) -> None:
        super().__init__(axes, "values", ("float64", "float32"), **options)


def _uniform(rng: Random, low: float, high: float, shape: list[int]) -> Any:
    """From the standard library, since importing numpy.random would slow every grader's start."""
    shares = np.array([rng.random() for _ in range(math.prod(shape))]).reshape(shape)
    return low + (high - low) * shares

"""What each argument of a drill may be: how to read, check, draw and simplify one."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Literal

import numpy as np

from drills.core.arguments import TypedArray

BATCH, CLASSES, ANY_SHAPE = "N", "C", "..."
Sizes = Mapping[str, int]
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


class Parameter(ABC):
    @abstractmethod
    def read(self, value: Any) -> Any:
        """Build the argument from a written value, or raise ValueError with what it must be."""

    @abstractmethod
    def draw(self, rng: Random, sizes: Sizes, dtype: str) -> Any:
        """An ordinary value, of this dtype if the parameter takes it."""

    def fault(self, value: Any) -> str | None:
        """The rule that this value breaks, to follow the parameter's name."""
        return None

    def is_ordinary(self, value: Any) -> bool:
        """Whether even a careless version of the right formula would cope with it."""
        return True

    def simpler(self, value: Any) -> Iterator[Any]:
        return iter(())

    def write(self, value: Any) -> str:
        """Exact text that `parse_arguments` and then `read` turn back into the value."""
        return repr(value)


@dataclass(frozen=True)
class Array(Parameter):
    """`axes` is like "N C", "N? C" when a lone vector is legal too, or "..." for any shape."""

    axes: str
    holds: Holds = "scores"
    dtypes: tuple[str, ...] = ()
    # The axis that indices point into.
    into: str = CLASSES
    # The statement's names for the axes, where they differ.
    called: str = ""

    @cached_property
    def allowed(self) -> tuple[str, ...]:
        return self.dtypes or DTYPES[self.holds]

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(self.axes.replace("?", "").split())

    def axes_of(self, value: Any) -> tuple[str, ...]:
        if self.axes == ANY_SHAPE:
            return tuple(f"axis {index}" for index in range(value.ndim))
        return self.names[1:] if "?" in self.axes and value.ndim < len(self.names) else self.names

    def read(self, value: Any) -> Any:
        dtype = None if isinstance(value, np.ndarray) else self.allowed[0]
        if isinstance(value, TypedArray):
            value, dtype = value.values, value.dtype
        try:
            written = np.array(value)
        except ValueError:
            raise ValueError("must have rows of equal length") from None
        if written.dtype.kind not in "biuf":
            raise ValueError("must be a list of numbers")
        own = written.dtype.name if written.dtype.name in self.allowed else self.allowed[0]
        name = {"float": "float64", "int": "int64", None: own}.get(dtype, dtype)
        if name not in self.allowed:
            raise ValueError(f"must have dtype {' or '.join(self.allowed)}, not {name}")
        array = written.astype(name)
        if array.dtype.kind != "f" and (array != written).any():
            raise ValueError(f"must hold {'True or False' if name == 'bool' else 'whole numbers'}")
        return array

    def fault(self, value: Any) -> str | None:
        if not value.size or not value.ndim:
            return "must be a list with something in it"
        axes = self.axes_of(value)
        if value.ndim != len(axes) or (CLASSES in axes and value.shape[axes.index(CLASSES)] < 2):
            return f"must have shape {self._shape_in_words()}, not {value.shape}"
        if not np.isfinite(value).all():
            return "must be finite"
        if self.holds == "scores":
            limit = LARGEST_SCORE_32 if value.dtype == np.float32 else LARGEST_SCORE
            if np.abs(value.astype(float)).max() > limit:
                return f"must stay within ±{limit:g} in {value.dtype}"
        if self.is_probability and (value.min() < 0 or value.max() > 1):
            return "must lie between 0 and 1"
        if self.holds in ("one-hot", "binary") and ((value != 0) & (value != 1)).any():
            return "must hold only 0 and 1"
        if self.holds in ("distribution", "one-hot") and np.abs(value.sum(-1) - 1).max() > 1e-6:
            return "must sum to 1" + (" in each row" if value.ndim > 1 else "")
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
        if self.is_probability:
            inside = value.min() >= ORDINARY_PROBABILITY and value.max() <= 1 - ORDINARY_PROBABILITY
            return bool(inside and value.dtype == self.allowed[0])
        if self.holds in ("scores", "values") and np.abs(value).max() > ORDINARY_SCORE:
            return False
        return bool(value.dtype == self.allowed[0])

    def draw(self, rng: Random, sizes: Sizes, dtype: str) -> Any:
        names = (BATCH, CLASSES) if self.axes == ANY_SHAPE else self.names
        optional = "?" in self.axes or self.axes == ANY_SHAPE
        # A batch size of 0 asks for a lone vector, or failing that for one row.
        shape = [sizes[name] or 1 for name in names if sizes[name] or not optional]
        values: Any
        match self.holds:
            case "scores" | "values":
                values = _uniform(rng, -3, 3, shape).round(2)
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
        if self.holds not in ("scores", "values") and not self.is_probability:
            return
        for digits in (1, 2) if self.is_probability else (-3, -2, -1, 0, 1):
            rounded = value.round(digits) + 0
            if self.holds == "distribution":
                rounded[..., -1] = (1 - rounded[..., :-1].sum(axis=-1)).round(digits) + 0
            yield rounded
        if self.holds != "distribution" and value.size <= 12:
            for index, cell in np.ndenumerate(value):
                for plain in _plainer(float(cell)):
                    changed = value.copy()
                    changed[index] = plain
                    yield changed

    def write(self, value: Any) -> str:
        if value.dtype == self.allowed[0]:
            return repr(value.tolist())
        return f"array({value.tolist()!r}, dtype={value.dtype.name})"


@dataclass(frozen=True)
class Number(Parameter):
    """A Python float, or an int if `whole`. Right only at `neutral` earns the code `mistake`."""

    low: float = -math.inf
    high: float = math.inf
    whole: bool = False
    neutral: float | None = None
    mistake: str = ""

    def read(self, value: Any) -> Any:
        value = value.item() if isinstance(value, np.generic) else value
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise ValueError("must be one number")
        if not -1e300 < value < 1e300 or (self.whole and value != int(value)):
            raise ValueError(f"must be a {'whole' if self.whole else 'finite'} number")
        return int(value) if self.whole else float(value)

    def fault(self, value: Any) -> str | None:
        if self.low <= value <= self.high:
            return None
        return f"must lie between {self.low:g} and {self.high:g}"

    def is_ordinary(self, value: Any) -> bool:
        return bool(self.whole or value == 0 or 0.05 <= abs(value) <= 20)

    def draw(self, rng: Random, sizes: Sizes, dtype: str) -> Any:
        if self.whole:
            first = int(min(max(self.low, 1), self.high))
            return rng.randint(first, int(min(self.high, first + 5)))
        low, high = max(self.low, 0.4), min(self.high, 3)
        if high - low < 1 and math.isfinite(self.high - self.low):
            low, high = self.low, self.high
        return float(np.clip(round(rng.uniform(low, max(low, high)), 2), self.low, self.high))

    def simpler(self, value: Any) -> Iterator[Any]:
        return map(self.read, (1, 2, value - 1) if self.whole else (1, 2, 0.5, *_plainer(value)))


@dataclass(frozen=True)
class Choice(Parameter):
    """One of a few named values, such as functions. Cases and learners give the name."""

    options: Mapping[str, Any]

    def read(self, value: Any) -> Any:
        for name, option in self.options.items():
            if value is option or (isinstance(value, str) and value.lower() == name.lower()):
                return option
        raise ValueError(f"must be one of {', '.join(map(repr, self.options))}")

    def draw(self, rng: Random, sizes: Sizes, dtype: str) -> Any:
        return rng.choice(list(self.options.values()))

    def simpler(self, value: Any) -> Iterator[Any]:
        return iter(self.options.values())

    def write(self, value: Any) -> str:
        return next(repr(name) for name, option in self.options.items() if option is value)


@dataclass(frozen=True)
class Chunks(Parameter):
    """A list of vectors whose lengths may differ."""

    each: Array = Array("length")

    def read(self, value: Any) -> Any:
        if not isinstance(value, list | tuple) or not value:
            raise ValueError("must be a list of one or more lists")
        return [self.each.read(chunk) for chunk in value]

    def fault(self, value: Any) -> str | None:
        return next((f"holds chunks that each {f}" for f in map(self.each.fault, value) if f), None)

    def is_ordinary(self, value: Any) -> bool:
        return all(map(self.each.is_ordinary, value))

    def draw(self, rng: Random, sizes: Sizes, dtype: str) -> Any:
        lengths = [rng.randint(1, 4) for _ in range(sizes[BATCH] or 1)]
        return [self.each.draw(rng, dict.fromkeys(self.each.names, n), dtype) for n in lengths]

    def simpler(self, value: Any) -> Iterator[Any]:
        for index, chunk in enumerate(value):
            before, after = value[:index], value[index + 1 :]
            if before or after:
                yield before + after
            for smaller in (chunk[1:], chunk[:-1], *self.each.simpler(chunk)):
                yield [*before, smaller, *after]

    def write(self, value: Any) -> str:
        return f"[{', '.join(map(self.each.write, value))}]"


def _uniform(rng: Random, low: float, high: float, shape: list[int]) -> Any:
    """From the standard library, since importing numpy.random would slow every grader's start."""
    return np.array([rng.uniform(low, high) for _ in range(math.prod(shape))]).reshape(shape)


def _plainer(number: float) -> Iterator[float]:
    if number not in (0, 1):
        yield from (0.0, 1.0)
    if (short := float(f"{number:.1g}")) != number:
        yield short

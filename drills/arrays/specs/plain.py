"""Arguments that are not arrays: numbers, text, named values, generators, and an author's own."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np

from drills.arrays.specs.parameter import Container, Parameter, Part, Wish
from drills.arrays.writing import brief, literal, unliteral
from drills.core.shrink import plainer_numbers, shorter, simpler_values
from drills.core.spec import Arguments

WORDS = ("a", "b", "ab", "the", " ", " ", " cat", "é", "한", "7", ".", "\n")


@dataclass(frozen=True)
class Number(Parameter):
    """A Python float, or an int if `whole`. Right only at `neutral` earns the code `mistake`."""

    low: float = -math.inf
    high: float = math.inf
    whole: bool = False
    neutral: float | None = None
    mistake: str = ""
    # The values to draw from, the plainest first. Any value within the bounds is still legal.
    usual: Sequence[float] = ()

    def read(self, written: Any) -> Any:
        value = written.item() if isinstance(written, np.generic) else written
        if isinstance(value, bool) or not isinstance(value, int | float):
            raise ValueError("be one number")
        if not -1e300 < value < 1e300 or (self.whole and value != int(value)):
            raise ValueError(f"be a {'whole' if self.whole else 'finite'} number")
        return int(value) if self.whole else float(value)

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        if self.low <= value <= self.high:
            return None
        return f"lie between {self.low:g} and {self.high:g}"

    def is_ordinary(self, value: Any) -> bool:
        return bool(self.whole or value == 0 or 0.05 <= abs(value) <= 20 or value in self.usual)

    def draw(self, rng: Random, wish: Wish, earlier: Arguments) -> Any:
        if self.usual:
            return self.read(rng.choice(self.usual))
        if self.whole:
            first = int(min(max(self.low, 1), self.high))
            return rng.randint(first, int(min(self.high, first + 5)))
        low, high = max(self.low, 0.4), min(self.high, 3)
        if high - low < 1 and math.isfinite(self.high - self.low):
            low, high = self.low, self.high
        return float(np.clip(round(rng.uniform(low, max(low, high)), 2), self.low, self.high))

    def simpler(self, value: Any) -> Iterator[Any]:
        plain = (
            (1, 2, value // 2, value - 1) if self.whole else (1, 2, 0.5, *plainer_numbers(value))
        )
        return map(self.read, self.usual[:1] if self.usual and not self.whole else plain)


@dataclass(frozen=True)
class Size(Parameter):
    """An int that is the length of an axis, such as the number of heads."""

    axis: str

    def read(self, written: Any) -> Any:
        return Number(whole=True).read(written)

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        return None if 1 <= value <= 10_000 else "lie between 1 and 10,000"

    def draw(self, rng: Random, wish: Wish, earlier: Arguments) -> Any:
        return wish.sizes[self.axis] or 1

    def lengths(self, value: Any) -> Iterator[tuple[str, int]]:
        yield self.axis, value

    def keep(self, value: Any, axis: str, kept: Sequence[int]) -> Any:
        return len(kept) if axis == self.axis else value

    def simpler(self, value: Any) -> Iterable[Any]:
        return ()


class Flag(Parameter):
    def read(self, written: Any) -> Any:
        if not isinstance(written, bool):
            raise ValueError("be True or False")
        return written

    def draw(self, rng: Random, wish: Wish, earlier: Arguments) -> Any:
        return rng.random() < 0.6


@dataclass(frozen=True)
class Choice(Parameter):
    """One of a few named values, such as functions. Cases and learners give the name."""

    options: Mapping[str, Any]

    def read(self, written: Any) -> Any:
        for name, option in self.options.items():
            if written is option or (isinstance(written, str) and written.lower() == name.lower()):
                return option
        raise ValueError(f"be one of {', '.join(map(repr, self.options))}")

    def draw(self, rng: Random, wish: Wish, earlier: Arguments) -> Any:
        return rng.choice(list(self.options.values()))

    def simpler(self, value: Any) -> Iterator[Any]:
        return iter(self.options.values())

    def write(self, value: Any) -> str:
        return next(repr(name) for name, option in self.options.items() if option is value)


@dataclass(frozen=True)
class Text(Parameter):
    """Any string. A drawn one is some of these pieces, joined."""

    pieces: Sequence[str] = WORDS
    shortest: int = 0
    # Whether a drawn one is a single piece.
    single: bool = False

    def read(self, written: Any) -> Any:
        if not isinstance(written, str) or written.encode(errors="replace").decode() != written:
            raise ValueError("be text in quotes")
        return written

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        return f"have a length of {self.shortest} or more" if len(value) < self.shortest else None

    def draw(self, rng: Random, wish: Wish, earlier: Arguments) -> Any:
        count = 1 if self.single else rng.randint(wish.size, 3 * wish.size)
        return "".join(rng.choices(self.pieces, k=count))

    def simpler(self, value: Any) -> Iterator[Any]:
        return shorter(value)


class Bytes(Text):
    """Any bytes. Drawn ones are UTF-8, and may be cut inside a character."""

    def read(self, written: Any) -> Any:
        if not isinstance(written, bytes):
            raise ValueError("be bytes, such as b'abc'")
        return written

    def draw(self, rng: Random, wish: Wish, earlier: Arguments) -> Any:
        return super().draw(rng, wish, earlier).encode()[: rng.choice((None, -1))]


class Rng(Parameter):
    """A NumPy generator. Cases and learners give its seed."""

    def read(self, written: Any) -> Any:
        if type(written) is not int or written < 0:
            raise ValueError("be a seed, such as 0")
        return written

    def draw(self, rng: Random, wish: Wish, earlier: Arguments) -> Any:
        return rng.randrange(1000)

    def simpler(self, value: Any) -> Iterable[Any]:
        return (0, 1)

    def build(self, value: Any) -> Any:
        return np.random.default_rng(value)

    def show(self, value: Any) -> str:
        return f"np.random.default_rng({value})"


@dataclass(frozen=True)
class Built(Container):
    """Written, drawn and shown as `spec`. The solution gets `make(value)`, such as a function."""

    spec: Parameter
    make: Callable[[Any], Any]

    def parts(self, value: Any) -> list[Part]:
        return [("", self.spec, value)]

    def rebuilt(self, value: Any, items: list[Any]) -> Any:
        return items[0]

    def read(self, written: Any) -> Any:
        return self.spec.read(written)

    def draw(self, rng: Random, wish: Wish, earlier: Arguments) -> Any:
        return self.spec.draw(rng, wish, earlier)

    def build(self, value: Any) -> Any:
        return self.make(self.spec.build(value))


@dataclass(frozen=True)
class Custom(Parameter):
    """Any nest of numbers, text, arrays, lists and dicts. Tuples are read as lists."""

    # Takes a NumPy generator and a size from 1 up.
    generate: Callable[[np.random.Generator, int], Any]
    # Finishes the sentence "x must ...", or returns None for a legal value.
    rule: Callable[[Any], str | None] | None = None
    display: Callable[[Any], str] = brief
    smaller: Callable[[Any], Iterable[Any]] = simpler_values

    def read(self, written: Any) -> Any:
        return unliteral(written)

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        try:
            return self.rule(value) if self.rule else None
        except TypeError, ValueError, LookupError, AttributeError:  # typed in another form
            return "have the form that the statement shows"

    def draw(self, rng: Random, wish: Wish, earlier: Arguments) -> Any:
        return self.read(self.generate(np.random.default_rng(rng.getrandbits(32)), wish.size))

    def simpler(self, value: Any) -> Iterable[Any]:
        return self.smaller(value)

    def write(self, value: Any) -> str:
        return literal(value)

    def show(self, value: Any) -> str:
        return self.display(value)

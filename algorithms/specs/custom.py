"""An argument of any other sort, which the problem draws by itself."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any

from algorithms.specs.kind import Kind, Style
from drills.core.spec import Arguments

TINY_DRAWS, EXTREME_DRAWS = 20, 2


@dataclass(frozen=True)
class Custom(Kind):
    """`random(rng, size)` gives a plain value. Each key of `must` finishes "nums must ..."."""

    random: Callable[[Random, int], Any]
    must: Mapping[str, Callable[[Any], object]]

    def draw(self, rng: Random, style: Style, earlier: Arguments) -> Any:
        return self.random(rng, style.size)

    def tiny(self, earlier: Arguments) -> Iterable[Any]:
        return (self.random(Random(seed), 1 + seed % 3) for seed in range(TINY_DRAWS))

    def extremes(self, size: int, earlier: Arguments) -> Iterable[Any]:
        return (self.random(Random(seed), size) for seed in range(EXTREME_DRAWS))

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        for rule, holds in self.must.items():
            # What a learner types may be of any type.
            with suppress(AttributeError, LookupError, TypeError, ValueError):
                if holds(value):
                    continue
            return rule
        return None

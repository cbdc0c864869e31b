"""What one argument may be: how to read, write, draw, check, simplify and build it."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Iterable
from random import Random
from typing import Any

from drills.core.shrink import simpler_values

# A case: one plain value for each spec of a contract.
Arguments = tuple[Any, ...]


class Spec[Wish](ABC):
    """A `Wish` tells a spec how large a value to draw. `earlier` holds the arguments before it."""

    @abstractmethod
    def draw(self, rng: Random, wish: Wish, earlier: Arguments) -> Any:
        """Return a random legal value."""

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        """Finish the sentence "nums must ...", or return None for a legal value."""
        return None

    def read(self, written: Any) -> Any:
        """Turn a literal into a value. A ValueError finishes the sentence "nums must ..."."""
        return written

    def write(self, value: Any) -> str:
        """Exact text that `parse_arguments` and then `read` turn back into the value."""
        return repr(value)

    def show(self, value: Any) -> str:
        """The value for a person, on as many lines as it needs."""
        return self.write(value)

    def simpler(self, value: Any) -> Iterable[Any]:
        """Values that are easier to work out by hand. Illegal ones are dropped later."""
        return simpler_values(value)

    def build(self, value: Any) -> Any:
        """A fresh object for a solution, which may do to it what it likes."""
        return copied(value)


def copied(value: Any) -> Any:
    """Quicker than deepcopy on plain values, and no list is shared between two places."""
    kind = type(value)
    if value is None or kind in (int, float, bool, str, bytes):
        return value
    if kind in (list, tuple):
        return kind(map(copied, value))
    if kind is dict:
        return {key: copied(item) for key, item in value.items()}
    return copy.deepcopy(value)


def replaced(arguments: Arguments, place: int, value: Any) -> Arguments:
    return (*arguments[:place], value, *arguments[place + 1 :])

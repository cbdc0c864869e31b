"""A problem's contract: the kind of each argument, and the brute force that knows the answer."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from algorithms.specs.kind import Arguments, Kind, Style, Trait


@dataclass(frozen=True)
class Cases:
    # The kind of each argument, under its parameter's name, in the order of the call.
    arguments: Mapping[str, Kind]
    brute_force: Callable[..., Any]
    # Tried first. Each label says what is special about its tuple of arguments.
    named: Mapping[str, Arguments] = field(default_factory=dict)
    # Tried last: inputs at the limits that the kinds' own extremes miss.
    limits: Sequence[Arguments] = ()
    # What the kinds cannot say: a sentence for the learner, and a test of all the arguments.
    rules: Mapping[str, Callable[..., bool]] = field(default_factory=dict)
    # Whether the result's items, and the items inside each of those, may come in any order.
    any_order: bool = False
    any_inner_order: bool = False
    # A float this near the answer is right, however small the answer.
    tolerance: float = 1e-9

    @property
    def kinds(self) -> Sequence[Kind]:
        return tuple(self.arguments.values())

    def fault(self, arguments: Arguments) -> str | None:
        """Say how these arguments break the contract, if they do."""
        for place, (name, kind) in enumerate(self.arguments.items()):
            if fault := kind.fault(arguments[place], arguments[:place]):
                return f"{name} must {fault}"
        return next((rule for rule, holds in self.rules.items() if not holds(*arguments)), None)

    def draw(self, rng: Random, style: Style) -> Arguments | None:
        """Return a legal input, or None if this draw did not give one."""
        arguments: Arguments = ()
        for kind in self.arguments.values():
            value = kind.draw(rng, style, arguments)
            if kind.fault(value, arguments):
                return None
            arguments += (value,)
        return arguments if all(holds(*arguments) for holds in self.rules.values()) else None

    def tiny(self) -> Iterator[Arguments]:
        return self._combined(lambda kind, earlier: kind.tiny(earlier))

    def extremes(self, size: int) -> Iterator[Arguments]:
        yield from self.limits
        yield from self._combined(lambda kind, earlier: kind.extremes(size, earlier))

    def _combined(
        self, values: Callable[[Kind, Arguments], Iterable[Any]], earlier: Arguments = ()
    ) -> Iterator[Arguments]:
        """Every legal input that takes one of these values for each argument."""
        if len(earlier) < len(self.arguments):
            kind = self.kinds[len(earlier)]
            for value in values(kind, earlier):
                if not kind.fault(value, earlier):
                    yield from self._combined(values, (*earlier, value))
        elif all(holds(*earlier) for holds in self.rules.values()):
            yield earlier

    def traits(self, arguments: Arguments) -> frozenset[Trait]:
        found: set[Trait] = set()
        for place, kind in enumerate(self.kinds):
            found |= kind.traits(arguments[place], arguments[:place])
        if any(value in ([], "") for value in arguments):
            found.add(Trait.EMPTY)
        if isinstance(arguments[0], list | str) and len(arguments[0]) == 1:
            found.add(Trait.SINGLE)
        return frozenset(found)


def length(arguments: Arguments) -> int:
    """The number of items in the longest argument."""
    return max((len(value) for value in arguments if isinstance(value, list | str)), default=0)


def replaced(arguments: Arguments, place: int, value: Any) -> Arguments:
    return (*arguments[:place], value, *arguments[place + 1 :])

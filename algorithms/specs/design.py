"""Problems that ask for a class. A case is the constructor's arguments, then a list of calls."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice, product
from random import Random
from typing import Any

from algorithms.specs.cases import Cases
from algorithms.specs.kind import FAR, TINY, Kind, Style, Trait, copied, flatten, sign_traits
from drills.core.calls import Call, Calls
from drills.core.observation import Steps
from drills.core.spec import Arguments

TINY_CALLS = 3


@dataclass(frozen=True)
class Script(Calls[Style], Kind):
    """Calls that keep coming back to the keys and words of earlier ones."""

    methods: Mapping[str, Mapping[str, Kind]]

    def draw(self, rng: Random, style: Style, earlier: Arguments) -> list[Call]:
        used: dict[str, list[Any]] = {}
        # A prefix or a pattern is drawn from the words that any parameter took.
        texts: list[str] = []
        narrow = replace(style, size=min(style.size, rng.choice((2, 3, 6))))

        def value(name: str, kind: Kind) -> Any:
            before = used.setdefault(name, [])
            if (
                before
                and rng.random() < 0.45
                and not kind.fault(old := rng.choice(before), earlier)
            ):
                return old
            for _ in range(5):
                new = kind.draw(rng, narrow, (rng.choice(texts),) if texts else ())
                if not kind.fault(new, earlier):
                    break
            before.append(new)
            texts.extend([new] * isinstance(new, str))
            return new

        weights = [rng.uniform(1, 2) for _ in self.methods]
        names = rng.choices(list(self.methods), weights, k=2 * max(style.size, 1))
        return [[name, *(value(*pair) for pair in self.methods[name].items())] for name in names]

    def tiny(self, earlier: Arguments) -> Iterable[list[Call]]:
        def few(kind: Kind) -> Iterable[Any]:
            return islice((v for v in kind.tiny(()) if not kind.fault(v, earlier)), TINY.size)

        every = self._calls(few)
        for count in range(1, TINY_CALLS + 1):
            yield from map(list, product(every, repeat=count))

    def extremes(self, size: int, earlier: Arguments) -> Iterable[list[Call]]:
        every = self._calls(
            lambda kind: (v for v in kind.extremes(size, ()) if not kind.fault(v, ()))
        )
        yield every + every
        # Keys from all over their range, so that some share a slot in any table.
        yield from (self.draw(Random(seed), Style(size, -FAR, FAR), earlier) for seed in range(2))

    def size(self, value: list[Call]) -> int:
        return len(value) // 2

    def shorter(self, value: list[Call]) -> Iterable[list[Call]]:
        return self.simpler(value)

    def traits(self, value: list[Call], earlier: Arguments) -> set[Trait]:
        return sign_traits(flatten(value))

    def _calls(self, values: Callable[[Kind], Iterable[Any]]) -> list[Call]:
        return [
            [name, *chosen]
            for name, kinds in self.methods.items()
            for chosen in product(*map(values, kinds.values()))
        ]


@dataclass(frozen=True)
class Design(Cases):
    """`arguments` are the constructor's, and `brute_force` is a class with these `methods`."""

    methods: Mapping[str, Mapping[str, Kind]] = field(kw_only=True)

    @cached_property
    def specs(self) -> Mapping[str, Kind]:
        return {**self.arguments, "calls": Script(self.methods)}

    def option_fault(self) -> str | None:
        for name in self.methods:
            if "return" not in getattr(
                getattr(self.brute_force, name, None), "__annotations__", ()
            ):
                return f"give the brute force a method {name} with its result's type, or -> None"
        return super().option_fault()

    def draw(self, rng: Random, style: Style) -> Arguments | None:
        """A capacity as large as the script is long would never be reached."""
        arguments: Arguments = ()
        for kind in self.kinds:
            size = style.size if isinstance(kind, Script) else rng.randint(1, style.size // 2 + 1)
            arguments += (kind.draw(rng, replace(style, size=size), arguments),)
        if self.redraw:
            return self._redrawn(rng, arguments)
        return None if self.fault(arguments) else arguments

    def answer(self, arguments: Arguments) -> Any:
        return self.perform(self.brute_force, copied(arguments))

    def result_of(self, function: Callable[..., Any], built: Arguments) -> Steps:
        results = zip(built[-1], self.perform(function, built), strict=True)
        return Steps(None if call[0] in self._silent else result for call, result in results)

    @cached_property
    def _silent(self) -> set[str]:
        """The methods whose result is ignored."""
        hints = {name: getattr(self.brute_force, name).__annotations__ for name in self.methods}
        return {name for name in self.methods if hints[name]["return"] is None}


def from_two_lists(names: Any, arguments: Any) -> Arguments | None:
    """LeetCode lists the class and its methods, and then the arguments of each."""
    if not (isinstance(names, list) and isinstance(arguments, list)):
        return None
    fits = all(isinstance(each, list) for each in arguments) and len(names) == len(arguments) > 0
    if not (fits and isinstance(names[0], str)):
        return None
    calls = [[name, *each] for name, each in zip(names, arguments, strict=True)]
    return (*arguments[0], calls[1:])

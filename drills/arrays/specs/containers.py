"""Dicts, lists and tuples of other arguments, an argument that may be None, and method calls."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any

from drills.arrays.specs.array import Array, Floats
from drills.arrays.specs.parameter import Container, Parameter, Part, Wish
from drills.core import calls
from drills.core.shrink import shorter
from drills.core.spec import Arguments

KEYS = "keys"
# The names and numbers of axes of the arrays that `Arrays` draws.
DRAWN_KEYS = {"W": 2, "b": 1, "0.gain": 1, "filters": 3}


class _Keyed(Container):
    def rebuilt(self, value: Any, items: list[Any]) -> Any:
        return dict(zip(value, items, strict=True))


class Dict(_Keyed):
    """A dict with these keys. Each further group may be there if the one before it is."""

    def __init__(self, *groups: Mapping[str, Parameter]) -> None:
        self._specs = {key: spec for group in groups for key, spec in group.items()}
        self._forms = [[key for g in groups[: n + 1] for key in g] for n in range(len(groups))]

    def parts(self, value: Any) -> list[Part]:
        return [(f"[{key!r}]", self._specs[key], item) for key, item in value.items()]

    def read(self, written: Any) -> Any:
        if not isinstance(written, dict) or set(written) not in map(set, self._forms):
            forms = (", ".join(map(repr, form)) for form in self._forms)
            raise ValueError(f"be a dict with the keys {'; or '.join(forms)}")
        return {key: self._specs[key].read(item) for key, item in written.items()}

    def draw(self, rng: Random, wish: Wish, earlier: Arguments) -> Any:
        # Every Dict of one input gets as many groups.
        form = self._forms[wish.sizes["groups"] % len(self._forms)]
        return {key: self._specs[key].draw(rng, wish, earlier) for key in form}

    def simpler(self, value: Any) -> Iterator[Any]:
        yield from ({key: value[key] for key in f} for f in self._forms if len(f) < len(value))
        yield from super().simpler(value)


@dataclass(frozen=True)
class Arrays(_Keyed):
    """A dict of float arrays under any names. All those of one input have one set of shapes."""

    low: float = -float("inf")
    scale: float = 1

    def parts(self, value: Any) -> list[Part]:
        return [(f"[{key!r}]", _under(self, key, v.ndim), v) for key, v in value.items()]

    def read(self, written: Any) -> Any:
        if not (isinstance(written, dict) and written and all(type(k) is str for k in written)):
            raise ValueError("be a dict from names to arrays, such as {'w': [1, 2]}")
        return {key: Floats("...").read(item) for key, item in written.items()}

    def draw(self, rng: Random, wish: Wish, earlier: Arguments) -> Any:
        keys = list(DRAWN_KEYS)[: wish.sizes[KEYS]]
        rng.shuffle(keys)  # dicts match by name, and not by order
        return {key: _under(self, key, DRAWN_KEYS[key]).draw(rng, wish, earlier) for key in keys}

    def lengths(self, value: Any) -> Iterator[tuple[str, int]]:
        yield KEYS, len(value)

    def keep(self, value: Any, axis: str, kept: Sequence[int]) -> Any:
        if axis == KEYS:
            return {key: value[key] for place, key in enumerate(sorted(value)) if place in kept}
        return super().keep(value, axis, kept)


@cache
def _under(arrays: Arrays, key: str, ndim: int) -> Array:
    axes = " ".join(f"{key.encode().hex()}:{axis}" for axis in range(ndim or 1))
    return Floats(axes, low=arrays.low, scale=arrays.scale)


@dataclass(frozen=True)
class ListOf(Container):
    """A list. Those with the same `length`, the name of an axis, are equally long."""

    each: Parameter
    shortest: int = 1
    longest: int = 10_000
    length: str = ""

    def parts(self, value: Any) -> list[Part]:
        return [(f"[{place}]", self.each, item) for place, item in enumerate(value)]

    def rebuilt(self, value: Any, items: list[Any]) -> Any:
        return items

    def read(self, written: Any) -> Any:
        if not isinstance(written, list | tuple):
            raise ValueError("be a list")
        return [self.each.read(item) for item in written]

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        if not self.shortest <= len(value) <= self.longest:
            return f"hold from {self.shortest} to {self.longest:,} items"
        return super().fault(value, earlier)

    def draw(self, rng: Random, wish: Wish, earlier: Arguments) -> Any:
        count = wish.sizes[self.length] if self.length else rng.randint(wish.size // 2, wish.size)
        count = min(max(count, self.shortest), self.longest)
        # A long list holds short ones.
        inner = Wish(wish.sizes, wish.dtype, wish.size if count < 9 else 4, wish.leading)
        return [self.each.draw(rng, inner, earlier) for _ in range(count)]

    def lengths(self, value: Any) -> Iterator[tuple[str, int]]:
        if self.length:
            yield self.length, len(value)

    def keep(self, value: Any, axis: str, kept: Sequence[int]) -> Any:
        return super().keep([value[i] for i in kept] if axis == self.length else value, axis, kept)

    def simpler(self, value: Any) -> Iterator[Any]:
        yield from () if self.length else shorter(value)
        yield from super().simpler(value)


class Chunks(ListOf):
    """A list of score vectors whose lengths may differ."""

    def __init__(self) -> None:
        super().__init__(Array("_"))

    def draw(self, rng: Random, wish: Wish, earlier: Arguments) -> Any:
        return [self.each.draw(rng, wish, earlier) for _ in range(wish.sizes["N"] or 1)]


class Tuple(Container):
    def __init__(self, *specs: Parameter) -> None:
        self._specs = specs

    def parts(self, value: Any) -> list[Part]:
        return [(f"[{place}]", self._specs[place], item) for place, item in enumerate(value)]

    def rebuilt(self, value: Any, items: list[Any]) -> Any:
        return tuple(items)

    def read(self, written: Any) -> Any:
        if not isinstance(written, list | tuple) or len(written) != len(self._specs):
            raise ValueError(f"be a tuple of {len(self._specs)}")
        return tuple(spec.read(item) for spec, item in zip(self._specs, written, strict=True))

    def draw(self, rng: Random, wish: Wish, earlier: Arguments) -> Any:
        return tuple(spec.draw(rng, wish, earlier) for spec in self._specs)


@dataclass(frozen=True)
class Maybe(Container):
    """The value, or None."""

    spec: Parameter

    def parts(self, value: Any) -> list[Part]:
        return [] if value is None else [("", self.spec, value)]

    def rebuilt(self, value: Any, items: list[Any]) -> Any:
        return items[0] if items else None

    def read(self, written: Any) -> Any:
        return None if written is None else self.spec.read(written)

    def draw(self, rng: Random, wish: Wish, earlier: Arguments) -> Any:
        return None if rng.random() < 0.4 else self.spec.draw(rng, wish, earlier)

    def simpler(self, value: Any) -> Iterator[Any]:
        yield from [] if value is None else [None]
        yield from super().simpler(value)


class Calls(calls.Calls[Wish], Container):
    """Method calls on the drill's class, which is made from the parameters before this one."""

    def parts(self, value: Any) -> list[Part]:
        return [
            (f"[{step}][{place}]", spec, call[place])
            for step, call in enumerate(value)
            for place, spec in enumerate(self.methods[call[0]].values(), 1)
            if isinstance(spec, Parameter)
        ]

    def rebuilt(self, value: Any, items: list[Any]) -> Any:
        rest = iter(items)
        return [[call[0], *(next(rest) for _ in call[1:])] for call in value]

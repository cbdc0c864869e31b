"""The lengths of a drill's axes: drawing them, and keeping the ties between them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from random import Random
from types import CodeType

# For an axis, either the lengths to draw from, or a formula of other axes such as "2 * pairs".
Axes = Mapping[str, str | Sequence[int]]


class Sizes(dict[str, int]):
    """Draws each length when it is first asked for."""

    def __init__(
        self, axes: Axes, rng: Random, given: Mapping[str, int], usual: tuple[int, int] = (2, 4)
    ) -> None:
        super().__init__({name: size for name, size in given.items() if name not in axes})
        self._axes, self._rng, self._usual = axes, rng, usual

    def __missing__(self, name: str) -> int:
        match self._axes.get(name):
            case None:
                self[name] = self._rng.randint(*self._usual)
            case str(formula):
                self[name] = eval(_code(formula), {}, self)
            case lengths:
                self[name] = self._rng.choice(lengths)
        return self[name]


def free_axes(axes: Axes, name: str) -> list[str]:
    """The axes without a formula that this one's length comes from."""
    if not isinstance(formula := axes.get(name), str):
        return [name]
    return [free for other in _code(formula).co_names for free in free_axes(axes, other)]


def solved(axes: Axes, sizes: Mapping[str, int]) -> dict[str, int] | None:
    """Lengths for the free axes, hidden ones too, that give these sizes; None if there are none."""
    tied = [name for name in sizes if isinstance(axes.get(name), str)]
    known = {name: size for name, size in sizes.items() if name not in tied}
    hidden = {free: sizes[name] for name in tied for free in free_axes(axes, name)}
    hidden = {free: most for free, most in hidden.items() if free not in known}
    for guess in product(*(range(1, most + 1) for most in hidden.values())):
        free = known | dict(zip(hidden, guess, strict=True))
        if all(_length(axes, name, free) == sizes[name] for name in tied):
            return free
    return None


def ties_in_words(axes: Axes) -> str:
    ties = (f"{name} = {formula}" for name, formula in axes.items() if isinstance(formula, str))
    return f"the lengths must keep {' and '.join(ties)}, in whole numbers"


def smaller_sizes(axes: Axes, sizes: Mapping[str, int]) -> Iterator[dict[str, int]]:
    """Sizes with one tie made smaller, on both of its sides."""
    free = solved(axes, sizes) or {}
    tied = (name for name in sizes if isinstance(axes.get(name), str))
    for name in dict.fromkeys(one for axis in tied for one in free_axes(axes, axis)):
        for size in sorted({1, free[name] // 2, free[name] - 1} - {0, free[name]}):
            yield {axis: _length(axes, axis, free | {name: size}) for axis in sizes}


def _length(axes: Axes, name: str, free: Mapping[str, int]) -> int:
    if not isinstance(formula := axes.get(name), str):
        return free[name]
    code = _code(formula)
    return int(eval(code, {}, {other: _length(axes, other, free) for other in code.co_names}))


@cache
def _code(formula: str) -> CodeType:
    return compile(formula, "<axes>", "eval")

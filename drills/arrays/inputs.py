"""The inputs that a solution is graded on."""

import inspect
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from drills.arrays.axes import Sizes, free_axes, solved
from drills.arrays.drill import Drill
from drills.arrays.specs.array import BATCH, CLASSES
from drills.arrays.specs.parameter import Wish
from drills.core.errors import BrokenContent
from drills.core.spec import Arguments
from drills.core.trial import Group

Case = tuple[str, Arguments]
SHAPES, RANDOM, LONG = "shapes and dtypes", "random inputs", "long inputs"
# Rows, classes and dtype. Zero rows means a lone vector, where the drill takes one.
STANDARD = (
    (0, 3, "float64"),
    (0, 5, "float64"),
    (1, 4, "float64"),
    (3, 3, "float64"),
    (2, 5, "float64"),
    (4, 3, "float64"),
    (5, 2, "float64"),
    (2, 3, "int64"),
    (3, 4, "float32"),
)
# For drills with more axes: the least and greatest length of each. Equal lengths hide a
# transpose until the values are compared, and a length of 1 catches a careless squeeze.
SPREADS = ((1, 1), (1, 2), (1, 3), (2, 2), (3, 3), (2, 5))
GENERATED = 8
MOST_LONG = 6
DRAWS = 50


class Drawn:
    """A named case that fixes some arguments and lengths of axes, and leaves the rest to chance."""

    def __init__(self, dtype: str = "float64", **fixed: Any) -> None:
        self.dtype, self.fixed = dtype, fixed


def named_groups(drill: Drill, path: Path) -> Iterator[Group]:
    for label, inputs in drill.cases.items():
        yield Group(_labelled(drill, label, inputs, path))


def _labelled(drill: Drill, label: str, inputs: Sequence[Any], path: Path) -> list[Case]:
    try:
        return [(label, _named(drill, label, written)) for written in inputs]
    except ValueError as error:
        raise BrokenContent(f'{path}: in the case "{label}", {error}.') from None


def _named(drill: Drill, label: str, written: Any) -> Arguments:
    if not isinstance(written, Drawn):
        return drill.checked(_as_tuple(written))
    specs, fixed = drill.parameters, written.fixed
    values = {name: specs[name].read(value) for name, value in fixed.items() if name in specs}
    lengths = {name: length for name, length in fixed.items() if name not in specs}
    for name, value in values.items():
        for _, spec, item in specs[name].walk(value, name):
            lengths |= dict(spec.lengths(item))
    lengths |= solved(drill.axes, lengths) or {}
    rng, fault = Random(label), None
    for _ in range(DRAWS):
        sizes = Sizes(drill.axes, rng, {})
        sizes.update(lengths)
        arguments = _from_specs(drill, rng, sizes, written.dtype, 4, values)
        if not (fault := drill.fault(arguments)):
            return arguments
    raise ValueError(f"no draw keeps the contract: {fault}")


def standard_cases(drill: Drill) -> Iterator[Case]:
    """A spread of shapes and dtypes that no seed changes."""
    rng = Random(0)
    for rows, classes, dtype in STANDARD:
        if arguments := draw(drill, rng, {BATCH: rows, CLASSES: classes}, dtype):
            yield SHAPES, arguments
    for usual in () if drill.is_formula else SPREADS:
        dtype = "float32" if usual == SPREADS[-1] else "float64"
        if arguments := draw(drill, rng, {CLASSES: max(2, usual[1])}, dtype, usual):
            yield SHAPES, arguments


def random_cases(drill: Drill, seed: int) -> Iterator[Case]:
    rng = Random(seed)
    for _ in range(GENERATED):
        if arguments := draw(drill, rng, {BATCH: rng.randint(0, 6), CLASSES: rng.randint(2, 8)}):
            yield RANDOM, arguments


def long_cases(drill: Drill, path: Path) -> Iterator[Case]:
    """Long along one axis at a time, for code that reads only the first few items."""
    rng = Random(1)
    for axis in _long_axes(drill, rng)[:MOST_LONG] if drill.long else ():
        given = {BATCH: 2, axis: drill.long}
        if arguments := draw(drill, rng, given, size=4 if axis else drill.long, draws=15):
            yield LONG, arguments
    yield from _labelled(drill, LONG, drill.long_cases, path)


def sample(drill: Drill, seed: int, count: int) -> Iterator[Arguments]:
    rng = Random(f"sample {seed}")
    axes = _long_axes(drill, rng)
    for turn in range(count):
        given, size = {CLASSES: rng.randint(2, 8)}, rng.randint(1, 8)
        if drill.long and turn % 10 == 9:
            axis, length = rng.choice(axes), rng.randint(9, drill.long)
            given, size = given | {axis: length}, size if axis else length
        dtype = rng.choice(("float64", "float64", "float64", "float32", "int64"))
        if arguments := draw(drill, rng, given, dtype, (1, 5), size):
            yield arguments


def draw(
    drill: Drill,
    rng: Random,
    given: Mapping[str, int],
    dtype: str = "float64",
    usual: tuple[int, int] = (2, 4),
    size: int = 0,
    draws: int = DRAWS,
) -> Arguments | None:
    """Draw until an input keeps the contract."""
    size = size or usual[1]
    for _ in range(draws):
        if drill.generate:
            wanted = len(inspect.signature(drill.generate).parameters)
            both = np.random.default_rng(rng.getrandbits(32)), size
            arguments = drill.read(_as_tuple(drill.generate(*both[:wanted])))
        else:
            arguments = _from_specs(drill, rng, Sizes(drill.axes, rng, given, usual), dtype, size)
        if not drill.fault(arguments):
            return arguments
    return None


def _from_specs(
    drill: Drill, rng: Random, sizes: Sizes, dtype: str, size: int, fixed: Mapping[str, Any] = {}
) -> Arguments:
    leading = None
    if not drill.is_formula:
        given = sum(name.startswith("axis ") for name in sizes)
        count = given or rng.randint(0, 3)
        leading = tuple(sizes[f"axis {index}"] for index in range(count))
    wish = Wish(sizes, dtype, size, leading)
    arguments: Arguments = ()
    for name, spec in drill.parameters.items():
        arguments += (fixed[name] if name in fixed else spec.draw(rng, wish, arguments),)
    return arguments


def _long_axes(drill: Drill, rng: Random) -> list[str]:
    """The axes that may be made long. "" stands for the lists and texts."""
    if drill.generate:
        return [""]
    drawn = (draw(drill, rng, {BATCH: 2}) for _ in range(1 if drill.is_formula else 3))
    names = [name for arguments in drawn if arguments for name in drill.sizes(arguments)]
    if drill.is_formula:
        # "..." is drawn as rows and classes, and chunks as rows.
        return list(dict.fromkeys(CLASSES if "axis " in n else n for n in names)) or [BATCH]
    free = (free for name in names for free in free_axes(drill.axes, name))
    later = ("axis 1", "axis 2")
    return ["", *dict.fromkeys(n for n in free if n not in drill.axes and n not in later)]


def _as_tuple(written: Any) -> Sequence[Any]:
    return written if isinstance(written, tuple) else (written,)

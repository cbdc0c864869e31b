"""The inputs that a solution is graded on."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from drills.arrays.drill import Arguments, Drill
from drills.arrays.parameters import BATCH, CLASSES
from drills.core.arguments import parse_arguments
from drills.core.errors import BrokenContent, Refused

Case = tuple[str, Arguments]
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
GENERATED = 8
DRAWS = 50
LARGEST_TYPED = 10_000


def named_cases(drill: Drill, path: Path) -> Iterator[Case]:
    for label, inputs in drill.cases.items():
        for written in inputs:
            try:
                yield label, _checked(drill, _as_tuple(written))
            except ValueError as error:
                raise BrokenContent(f'{path}: in the case "{label}", {error}.') from None


def standard_cases(drill: Drill) -> Iterator[Case]:
    """A spread of shapes and dtypes that no seed changes."""
    rng = Random(0)
    for rows, classes, dtype in STANDARD:
        if arguments := _draw(drill, rng, {BATCH: rows, CLASSES: classes}, dtype):
            yield "shapes and dtypes", arguments


def fresh_cases(drill: Drill, seed: int, replays: Sequence[str]) -> Iterator[Case]:
    for text in replays:
        try:
            yield "an input that caught you before", typed_input(drill, text)
        except Refused:
            continue
    rng = Random(seed)
    for _ in range(GENERATED):
        sizes = {BATCH: rng.randint(0, 6), CLASSES: rng.randint(2, 8)}
        if arguments := _draw(drill, rng, sizes, "float64"):
            yield "random inputs", arguments


def typed_input(drill: Drill, text: str) -> Arguments:
    try:
        arguments = _checked(drill, parse_arguments(text, list(drill.parameters)))
    except ValueError as error:
        raise Refused(f"That input is outside this drill's contract: {error}.") from None
    if any(value.size > LARGEST_TYPED for _, _, value in drill.arrays(arguments)):
        raise Refused(f"An array may hold at most {LARGEST_TYPED:,} numbers.")
    return arguments


def _as_tuple(written: Any) -> Sequence[Any]:
    return written if isinstance(written, tuple) else (written,)


def _checked(drill: Drill, written: Sequence[Any]) -> Arguments:
    arguments = drill.read(written)
    if fault := drill.fault(arguments):
        raise ValueError(fault)
    return arguments


def _draw(drill: Drill, rng: Random, given: Mapping[str, int], dtype: str) -> Arguments | None:
    """Draw until an input keeps the contract."""
    for _ in range(DRAWS):
        if drill.generate:
            written = drill.generate(np.random.default_rng(rng.getrandbits(32)))
            arguments = drill.read(_as_tuple(written))
        else:
            sizes = defaultdict(lambda: rng.randint(2, 4), given)
            arguments = tuple(kind.draw(rng, sizes, dtype) for kind in drill.parameters.values())
        if not drill.fault(arguments):
            return arguments
    return None

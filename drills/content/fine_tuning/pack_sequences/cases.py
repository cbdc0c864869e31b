from collections.abc import Callable

import numpy as np

from drills.author import Drill, ListOf, Number

ID = Number(0, 1_000_000, whole=True)


def draw(rng: np.random.Generator, size: int) -> tuple:
    length = int(rng.integers(3, 8))
    sizes = rng.integers(1, length, size + 1)
    return [rng.integers(3, 20, n).tolist() for n in sizes], length, int(rng.integers(3))


def can_index(pack_sequences: Callable, *arguments: object) -> str | None:
    """Equal values are not enough: a mask of 0 and 1 would pick rows, and floats pick nothing."""
    found = pack_sequences([[5], [6, 7]], 4, 0)
    first, second, mask = (np.asarray(array).dtype for array in found)
    if {first.kind, second.kind} - {"i", "u"}:
        return f"tokens and positions must hold ints. Yours hold {first} and {second}."
    return None if mask.kind == "b" else f"mask must hold bools. Yours holds {mask}."


DRILL = Drill(
    parameters={"sequences": ListOf(ListOf(ID)), "length": Number(1, 512, whole=True), "pad": ID},
    returns=("tokens", "positions", "mask"),
    generate=draw,
    raises=ValueError,
    long=0,
    checks={"wrong-dtype": can_index},
    cases={
        "two in a row": [([[5, 6], [7, 8]], 5, 0)],
        "an exact fit": [([[5], [6, 7]], 3, 0), ([[5, 6], [7, 8]], 2, 0), ([[5]], 1, 0)],
        "several rows": [([[3, 4], [5, 6, 7], [8], [9]], 4, 0)],
        "many rows": [([[5, 6]] * 5, 2, 0)],
        "another pad": [([[0, 1]], 5, 50_256)],
        "the pad's id in a sequence": [([[5, 2, 6, 2], [7, 2]], 8, 2)],
        "too long": [([[5], [6, 7, 8]], 2, 0)],
        "many sequences": [([[7]] * 110 + [[3] * 36, [4, 5]], 40, 0)],
    },
)

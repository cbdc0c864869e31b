from itertools import pairwise
from random import Random

from algorithms.author import Cases, Number, Numbers


def room(bed: list[int]) -> int:
    gaps = f"0{''.join(map(str, bed))}0".split("1")
    return sum((len(gap) - 1) // 2 for gap in gaps)


def thinned(rng: Random, bed: list[int], _: int) -> tuple[list[int], int]:
    """Pull up some flowers, and ask for about as many as then fit."""
    kept: list[int] = []
    for plot in bed:
        kept.append(int(plot == 1 and kept[-1:] != [1] and rng.random() < 0.7))
    return kept, min(len(kept), max(0, room(kept) + rng.choice((-1, 0, 0, 1, 1))))


CASES = Cases(
    {"bed": Numbers(0, 1, shortest=1, longest=20_000), "wanted": Number(0, len)},
    lambda bed, wanted: wanted <= room(bed),
    rules={"no two flowers may be neighbours": lambda bed, _: (1, 1) not in pairwise(bed)},
    redraw=thinned,
    named={
        "the first example": ([0, 0, 1, 0, 0], 2),
        "the second example": ([1, 0, 0, 0, 0, 1], 2),
        "none wanted": ([1], 0),
    },
    limits=[([0] * 199, 100), ([0] * 200, 101)],
)

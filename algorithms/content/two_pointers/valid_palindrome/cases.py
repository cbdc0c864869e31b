import re
from random import Random

from algorithms.author import PRINTABLE, Cases, Text

MARKS = [mark for mark in PRINTABLE if not mark.isalnum()]


def brute_force(text: str) -> bool:
    kept = re.findall("[a-z0-9]", text.lower())
    return kept == kept[::-1]


def nearly_mirrored(rng: Random, text: str) -> tuple[str]:
    """Mirror the first half, then add things that do not count, and sometimes one that does."""
    half = text[: (len(text) + 1) // 2]
    back = [rng.choice((each, each.swapcase())) for each in reversed(half)]
    built = [*half, *back[rng.randrange(2) :]]
    for extra in rng.choices(MARKS, k=rng.randrange(4)) + rng.choice(([], [], ["e"], ["7"])):
        built.insert(rng.randint(0, len(built)), extra)
    return ("".join(built[:200]),)


CASES = Cases(
    {"text": Text(PRINTABLE, shortest=1, longest=200_000)},
    brute_force,
    redraw=nearly_mirrored,
    named={
        "the first example": ("No lemon, no melon!",),
        "the second example": ("1 level 2",),
        "the third example": ("?!",),
        "an underscore": ("a_",),
        "a digit and a letter 32 codes apart": ("0P",),
        "a difference in the middle": ("abca",),
    },
    limits=[(f"{each}m",) for each in "/09:@AZ[`az{"],
)

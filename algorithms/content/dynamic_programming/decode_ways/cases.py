from functools import cache
from random import Random

from algorithms.author import INT_MAX, Cases, Text

CODES = {str(number) for number in range(1, 27)}


def brute_force(digits: str) -> int:
    @cache
    def readings(rest: str) -> int:
        codes = {rest[:1], rest[:2]} & CODES
        return sum(readings(rest[len(code) :]) for code in codes) if rest else 1

    return readings(digits)


def often_readable(rng: Random, digits: str) -> tuple[str]:
    if rng.random() < 0.3:
        return (digits,)
    return ("".join(str(rng.randint(1, 26)) for _ in digits)[: len(digits)],)


CASES = Cases(
    {"digits": Text("0123456789", shortest=1, longest=100)},
    brute_force,
    rules={"the answer must fit in 32 bits": lambda digits: brute_force(digits) <= INT_MAX},
    redraw=often_readable,
    named={
        "the first example": ("126",),
        "the second example": ("106",),
        "the third example": ("30",),
        "just beyond Z": ("27",),
        "very many readings": ("1" * 45,),
    },
)

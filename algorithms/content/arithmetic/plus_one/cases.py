from random import Random

from algorithms.author import Cases, Numbers


def brute_force(digits: list[int]) -> list[int]:
    return [int(digit) for digit in str(int("".join(map(str, digits))) + 1)]


def often_with_nines(rng: Random, digits: list[int]) -> tuple[list[int]]:
    nines = rng.choice((0, rng.randint(0, len(digits))))
    first, *rest = digits[nines:] + [9] * nines
    return ([first or rng.randint(1, 9), *rest],)


CASES = Cases(
    {"digits": Numbers(0, 9, shortest=1, longest=100)},
    brute_force,
    rules={"there may be no leading zero": lambda digits: digits[0] != 0 or len(digits) == 1},
    redraw=often_with_nines,
    named={
        "the first example": ([1, 2, 9],),
        "the second example": ([9, 9],),
        "zero": ([0],),
        "a 9 that no carry reaches": ([9, 8, 9],),
    },
)

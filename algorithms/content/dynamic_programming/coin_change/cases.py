from collections.abc import Iterable
from random import Random

from algorithms.author import INT_MAX, Cases, Count, Numbers


def brute_force(coins: list[int], amount: int) -> int:
    """Bit i of `owed` says that i can be left to pay after this many coins."""
    owed, count = 1 << amount, 0
    while owed and not owed & 1:
        before, owed, count = owed, 0, count + 1
        for coin in coins:
            owed |= before >> coin
    return count if owed else -1


class Amount(Count):
    def extremes(self, size: int, earlier: object) -> Iterable[int]:
        """The largest amount is slow for every method, so only `limits` has it."""
        return 0, 1, size


def often_payable(rng: Random, coins: list[int], amount: int) -> tuple[list[int], int]:
    paid = sum(rng.choices(coins, k=rng.randint(1, 4)))
    return coins, paid if paid <= 100 and rng.random() < 0.6 else amount


COINS = Numbers(1, INT_MAX, shortest=1, longest=12, unique=True)

CASES = Cases(
    {
        "coins": COINS,
        "amount": Amount(0, 10_000),
    },
    brute_force,
    redraw=often_payable,
    usual_size=6,
    named={
        "the first example": ([1, 3, 4], 6),
        "the second example": ([5, 2], 3),
        "the third example": ([7], 0),
        "many ways, none exact": ([2, 4, 6, 8], 199),
    },
    limits=[([1], 10_000), ([5], 10_000), ([433, 97, 211], 9999), ([10_000, INT_MAX], 10_000)],
)

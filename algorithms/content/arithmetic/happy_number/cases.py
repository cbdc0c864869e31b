from algorithms.author import Bits, Cases


def brute_force(n: int) -> bool:
    """Every sequence comes to 1, or to the cycle that holds 4."""
    while n not in (1, 4):
        n = sum(int(digit) ** 2 for digit in str(n))
    return n == 1


class Decimal(Bits):
    """An int of any magnitude, whose bits do not matter."""

    def picture(self, value: object) -> str:
        return ""


CASES = Cases(
    {"n": Decimal(low=1)},
    brute_force,
    named={
        "the first example": (23,),
        "the second example": (4,),
        "a happy number that passes through 7": (1112,),
        "a happy number that takes seven steps": (78_999,),
    },
    limits=[(10**9,), (1_111_111_111,), (1_999_999_999,)],
)

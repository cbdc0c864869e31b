from algorithms.author import Bits, Cases

CASES = Cases(
    {"n": Bits(low=1)},
    lambda n: f"{n:b}".count("1"),
    named={"the first example": (13,), "the second example": (64,)},
)

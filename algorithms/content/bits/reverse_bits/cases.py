from algorithms.author import INT_MAX, Bits, Cases

CASES = Cases(
    {"n": Bits(high=INT_MAX - 1)},
    lambda n: int(f"{n:032b}"[::-1], 2),
    rules={"n must be even": lambda n: n % 2 == 0},
    redraw=lambda _, n: (n & ~1,),
    named={"the first example": (6,), "the second example": (0,)},
)

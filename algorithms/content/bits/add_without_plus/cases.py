from algorithms.author import Bits, Cases

CASES = Cases(
    {"a": Bits(-1000, 1000), "b": Bits(-1000, 1000, among=lambda a: [a, -a])},
    lambda a, b: a + b,
    named={
        "the first example": (5, 6),
        "the second example": (-7, 3),
        "a carry through every bit": (-1, 1),
    },
)

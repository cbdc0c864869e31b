from algorithms.author import Cases, Text


def brute_force(bits: str) -> int:
    return max(bits[:cut].count("0") + bits[cut:].count("1") for cut in range(1, len(bits)))


CASES = Cases(
    {"bits": Text("01", shortest=2)},
    brute_force,
    named={
        "the first example": ("010011",),
        "the second example": ("000",),
        "nothing but ones": ("1111",),
        "no cut that scores": ("10",),
    },
)

from algorithms.author import Cases, Count


class Limit(Count):
    def extremes(self, size: int, earlier: object) -> list[int]:
        """Around powers of two, without the cost of the longest list."""
        return [0, 255, 256, 1024, 4097]


CASES = Cases(
    {"n": Limit(0, 100_000)},
    lambda n: [i.bit_count() for i in range(n + 1)],
    named={"the example": (6,)},
    limits=[(2**16,)],
)

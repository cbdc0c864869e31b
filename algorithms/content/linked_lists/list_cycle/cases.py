from algorithms.author import Cases, CycleAt, LinkedList


def brute_force(values: list[int], pos: int) -> bool:
    return pos >= 0


CASES = Cases(
    {"head": LinkedList(low=-100_000, high=100_000, longest=10_000), "pos": CycleAt()},
    brute_force,
    named={"the first example": ([4, 7, 9], 1), "the second example": ([4, 4], -1)},
    # A guess at how many steps prove a cycle must allow for the longest list.
    limits=[([0] * 10_000, -1)],
)

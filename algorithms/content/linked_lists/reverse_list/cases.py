from algorithms.author import Cases, LinkedList


def brute_force(values: list[int]) -> list[int]:
    return values[::-1]


CASES = Cases(
    {"head": LinkedList(low=-5000, high=5000, longest=5000)},
    brute_force,
    returns=LinkedList(),
    named={"the first example": ([4, 7, 9],), "the second example": ([],)},
)

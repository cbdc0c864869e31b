from algorithms.author import Cases, LinkedList


def brute_force(values: list[int]) -> list[int]:
    return values[len(values) // 2 :]


CASES = Cases(
    {"head": LinkedList(low=1, high=100, shortest=1, longest=100)},
    brute_force,
    returns=LinkedList(),
    named={"the first example": ([4, 7, 9, 2, 5],), "the second example": ([4, 7, 9, 2],)},
)

from algorithms.author import Cases, LinkedList


def brute_force(values: list[int]) -> list[int]:
    return [values.pop(-(turn % 2)) for turn in range(len(values))]


CASES = Cases(
    {"head": LinkedList(low=1, high=1000, shortest=1, longest=50_000)},
    brute_force,
    changes="head",
    named={"the first example": ([1, 2, 3, 4, 5],), "the second example": ([4, 7, 9, 2],)},
)

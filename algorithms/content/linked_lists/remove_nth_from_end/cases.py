from algorithms.author import Cases, LinkedList, Number


def brute_force(values: list[int], n: int) -> list[int]:
    del values[-n]
    return values


CASES = Cases(
    {"head": LinkedList(low=0, high=100, shortest=1, longest=30), "n": Number(low=1, high=len)},
    brute_force,
    returns=LinkedList(),
    named={
        "the first example": ([4, 7, 9, 2], 2),
        "the second example": ([4, 7], 2),
        "the third example": ([4], 1),
    },
)

from algorithms.author import Cases, Number, SearchTree, node_count


def brute_force(values: list[int | None], k: int) -> int:
    return sorted(value for value in values if value is not None)[k - 1]


CASES = Cases(
    {
        "root": SearchTree(low=0, high=10_000, shortest=1, longest=10_000),
        "k": Number(low=1, high=node_count),
    },
    brute_force,
    named={
        "the first example": ([5, 2, 8, 1, 4], 3),
        "the second example": ([5, 2, 8, 1, 4], 5),
        "an answer of zero below the root": ([1, 0, 2], 1),
    },
)

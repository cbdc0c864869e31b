from algorithms.author import Cases, Count, Edges


def brute_force(count: int, needs: list[list[int]]) -> bool:
    """Keep dropping the pairs whose earlier course waits for nothing."""
    while needs:
        blocked = {course for course, _ in needs}
        left = [[course, before] for course, before in needs if before in blocked]
        if left == needs:
            return False
        needs = left
    return True


CASES = Cases(
    {"count": Count(low=1, high=2000), "needs": Edges(directed=True, loops=True)},
    brute_force,
    named={
        "the first example": (4, [[1, 0], [2, 0], [3, 1], [3, 2]]),
        "the second example": (4, [[1, 2], [2, 3], [3, 1]]),
        "a course that needs itself": (2, [[1, 1]]),
    },
)

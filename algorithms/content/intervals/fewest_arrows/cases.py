from algorithms.author import Cases, Intervals


def brute_force(balloons: list[list[int]]) -> int:
    """Arrows are as many as the most balloons that share no point. Try every such chain."""
    chains: list[tuple[int, int]] = []
    for start, end in sorted(balloons):
        chains.append((end, 1 + max((size for last, size in chains if last < start), default=0)))
    return max(size for _, size in chains)


CASES = Cases(
    {"balloons": Intervals(points=False, shortest=1)},
    brute_force,
    named={
        "the first example": ([[5, 9], [1, 4], [3, 6]],),
        "the second example": ([[1, 3], [3, 5]],),
        "two small balloons inside a wide one": ([[1, 12], [3, 4], [7, 9]],),
        "a busiest point that is best avoided": (
            [[1, 2], [1, 6], [1, 7], [4, 10], [5, 10], [9, 10]],
        ),
    },
)

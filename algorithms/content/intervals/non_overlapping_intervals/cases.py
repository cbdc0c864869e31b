from algorithms.author import Cases, Intervals


def brute_force(intervals: list[list[int]]) -> int:
    """Find the longest chain that ends in each interval, by trying all that could come before."""
    chains: list[tuple[int, int]] = []
    for start, end in sorted(intervals):
        before = max((kept for last, kept in chains if last <= start), default=0)
        chains.append((end, before + 1))
    return len(intervals) - max(kept for _, kept in chains)


CASES = Cases(
    {"intervals": Intervals(low=-50_000, high=50_000, points=False, shortest=1)},
    brute_force,
    named={
        "the first example": ([[1, 9], [5, 7], [2, 4]],),
        "the second example": ([[1, 3], [3, 5]],),
        "the third example": ([[2, 6], [2, 6], [2, 6]],),
        "a short interval across two long ones": ([[1, 6], [5, 8], [7, 12]],),
        "a chain of overlaps": ([[1, 4], [3, 6], [5, 8], [7, 10]],),
        "a best choice that overlaps the most": (
            [
                [0, 2],
                [2, 4],
                [4, 6],
                [6, 8],
                [3, 5],
                [1, 3],
                [1, 3],
                [1, 3],
                [5, 7],
                [5, 7],
                [5, 7],
            ],
        ),
    },
)

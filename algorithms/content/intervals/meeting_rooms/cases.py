from algorithms.author import Cases, Intervals


def brute_force(intervals: list[list[int]]) -> int:
    """The busiest moment is the start of some meeting."""
    running = (len([1 for start, end in intervals if start <= now < end]) for now, _ in intervals)
    return max(running, default=0)


CASES = Cases(
    {"intervals": Intervals(points=False)},
    brute_force,
    named={
        "the first example": ([[1, 9], [6, 8], [2, 4]],),
        "back to back": ([[1, 4], [4, 6]],),
        "the same times three times": ([[2, 5], [2, 5], [2, 5]],),
        "a rush, a lull and a second rush": ([[1, 4], [2, 5], [3, 6], [7, 12], [8, 10], [9, 11]],),
    },
    leetcode={"intervals": Intervals(low=0, points=False, shortest=1)},
)

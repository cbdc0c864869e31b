from algorithms.author import Cases, Intervals


def brute_force(intervals: list[list[int]]) -> list[list[int]]:
    """Let each interval swallow every block that it meets."""
    blocks: list[list[int]] = []
    for start, end in intervals:
        apart = []
        for low, high in blocks:
            if low <= end and start <= high:
                start, end = min(start, low), max(end, high)
            else:
                apart.append([low, high])
        blocks = [*apart, [start, end]]
    return sorted(blocks)


CASES = Cases(
    {"intervals": Intervals()},
    brute_force,
    named={
        "the first example": ([[6, 9], [1, 3], [2, 4]],),
        "ends that touch": ([[1, 4], [4, 5]],),
        "neighbours that share no point": ([[1, 2], [3, 4]],),
        "a shared start": ([[0, 2], [0, 3]],),
        "many single points": ([[2, 2], [0, 0], [2, 2], [1, 1], [5, 5], [4, 6], [0, 0]],),
        "one interval over several": ([[2, 3], [5, 6], [8, 9], [1, 12]],),
    },
    any_order=True,
    leetcode={"intervals": Intervals(low=0, high=10_000, shortest=1)},
)

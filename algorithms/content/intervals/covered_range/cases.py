from algorithms.author import Cases, Intervals, Number


def brute_force(ranges: list[list[int]], left: int, right: int) -> bool:
    return all(any(start <= x <= end for start, end in ranges) for x in range(left, right + 1))


CASES = Cases(
    {
        "ranges": Intervals(low=1, high=50, shortest=1),
        "left": Number(low=1, high=50),
        "right": Number(low=lambda _, left: left, high=50),
    },
    brute_force,
    named={
        "the first example": ([[4, 7], [1, 3]], 2, 6),
        "the second example": ([[1, 3], [5, 8]], 2, 6),
        "the whole line": ([[26, 50], [1, 25]], 1, 50),
        "all but the last integer": ([[1, 49]], 1, 50),
        "all but the first integer": ([[2, 50]], 1, 50),
        "single points in no order": ([[3, 3], [1, 1], [4, 4], [2, 2]], 1, 4),
        "a short range inside a long one": ([[1, 8], [2, 3], [9, 12]], 2, 11),
        "overlaps that hide a gap": ([[1, 4], [2, 4], [6, 8]], 1, 8),
        "a gap before the part asked about": ([[1, 2], [5, 9]], 6, 8),
        "a gap after the part asked about": ([[1, 5], [8, 9]], 2, 4),
    },
    leetcode={"ranges": Intervals(low=1, high=50, shortest=1, longest=50)},
)

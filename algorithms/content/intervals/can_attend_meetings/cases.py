from itertools import combinations

from algorithms.author import Cases, Intervals


def brute_force(intervals: list[list[int]]) -> bool:
    return not any(a[0] < b[1] and b[0] < a[1] for a, b in combinations(intervals, 2))


CASES = Cases(
    {"intervals": Intervals(low=0, points=False)},
    brute_force,
    named={
        "the first example": ([[6, 9], [1, 3], [2, 4]],),
        "the second example": ([[4, 6], [1, 4]],),
        "the same meeting twice": ([[2, 5], [2, 5]],),
        "a clash only at the end of the day": ([[1, 2], [3, 4], [5, 6], [7, 10], [9, 12]],),
        "a clash between the first and last listed": (
            [[5, 8], [1, 2], [10, 12], [14, 15], [6, 7]],
        ),
        "a full day in no order": ([[9, 11], [2, 5], [11, 20], [0, 2], [5, 9]],),
    },
)

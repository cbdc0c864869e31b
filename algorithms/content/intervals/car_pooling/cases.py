from algorithms.author import Cases, Intervals, Number


def brute_force(trips: list[list[int]], capacity: int) -> bool:
    """The car is fullest just after some group gets in."""
    return all(
        sum(people for people, start, end in trips if start <= stop < end) <= capacity
        for _, stop, _ in trips
    )


CASES = Cases(
    {
        "trips": Intervals(low=0, high=1000, points=False, shortest=1, load=(1, 100)),
        "capacity": Number(low=1, high=100_000),
    },
    brute_force,
    named={
        "the first example": ([[3, 4, 8], [2, 1, 6]], 4),
        "the second example": ([[3, 4, 8], [2, 1, 4]], 3),
        "the whole road": ([[2, 0, 1000], [2, 999, 1000]], 4),
        "too full on the last stretch": ([[2, 0, 1000], [2, 999, 1000]], 3),
        "the same trip twice": ([[2, 1, 5], [2, 1, 5]], 3),
        "two groups that leave together": ([[2, 1, 5], [3, 2, 5], [5, 6, 8]], 5),
        "short trips during a long one": ([[1, 1, 12], [3, 2, 4], [3, 6, 9]], 4),
        "three groups that fit only in pairs": ([[2, 1, 9], [2, 2, 8], [2, 3, 7]], 5),
        "two groups out before the next gets in": ([[2, 1, 4], [2, 2, 5], [4, 7, 9]], 4),
    },
)

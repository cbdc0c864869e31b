from algorithms.author import Cases, Interval, Intervals


def brute_force(intervals: list[list[int]], new_interval: list[int]) -> list[list[int]]:
    low, high = new_interval
    met = [[start, end] for start, end in intervals if start <= high and low <= end]
    ends = [point for interval in [*met, new_interval] for point in interval]
    return sorted([[min(ends), max(ends)], *(each for each in intervals if each not in met)])


CASES = Cases(
    {"intervals": Intervals(apart=True), "new_interval": Interval()},
    brute_force,
    named={
        "the first example": ([[1, 2], [4, 6], [9, 9]], [5, 9]),
        "a new interval that fits in a gap": ([[1, 2], [6, 7]], [3, 4]),
        "touching on both sides": ([[1, 3], [5, 8]], [3, 5]),
        "a new interval over all the others": ([[2, 3], [5, 6], [8, 9]], [1, 12]),
    },
    leetcode={"intervals": Intervals(low=0, apart=True), "new_interval": Interval(low=0)},
)

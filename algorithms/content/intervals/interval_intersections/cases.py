from algorithms.author import Cases, Intervals


def brute_force(first: list[list[int]], second: list[list[int]]) -> list[list[int]]:
    return [[max(a, c), min(b, d)] for a, b in first for c, d in second if a <= d and c <= b]


CASES = Cases(
    {
        "first": Intervals(low=0, points=False, apart=True),
        "second": Intervals(low=0, points=False, apart=True),
    },
    brute_force,
    named={
        "the first example": ([[1, 5], [8, 12]], [[3, 9], [10, 11]]),
        "the second example": ([[1, 4]], [[4, 6]]),
        "one interval across several": ([[1, 20]], [[2, 3], [5, 8], [19, 25]]),
        "several inside one": ([[2, 3], [5, 8], [10, 12]], [[1, 20]]),
        "equal lists": ([[1, 3], [5, 7]], [[1, 3], [5, 7]]),
    },
    leetcode_rules={"the lists must not both be empty": lambda a, b: bool(a or b)},
)

from algorithms.author import Cases, Matrix, Queries


def brute_force(matrix: list[list[int]], queries: list[list[int]]) -> list[int]:
    return [
        sum(sum(row[left : right + 1]) for row in matrix[top : bottom + 1])
        for top, left, bottom, right in queries
    ]


CASES = Cases(
    {"matrix": Matrix(low=-10_000, high=10_000), "queries": Queries()},
    brute_force,
    named={
        "the example": ([[1, 2, 3], [4, 5, 6]], [[0, 1, 1, 2], [1, 0, 1, 0]]),
        "a rectangle clear of every edge": (
            [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16]],
            [[1, 1, 2, 2]],
        ),
        "a single column": ([[3], [5], [9]], [[1, 0, 2, 0], [0, 0, 1, 0]]),
    },
    leetcode={"queries": Queries(shortest=1)},
)

from collections import deque

from algorithms.author import Cases, Matrix, Number


def brute_force(grid: list[list[int]], k: int) -> list[list[int]]:
    cells = deque(value for row in grid for value in row)
    cells.rotate(k)
    return [[cells.popleft() for _ in row] for row in grid]


def full_turns(grid: list[list[int]]) -> list[int]:
    cells = len(grid) * len(grid[0])
    return [1, 2, len(grid[0]), cells // 2, cells, 2 * cells + 1]


CASES = Cases(
    {"grid": Matrix(low=-1000, high=1000, longest=50), "k": Number(0, 100, among=full_turns)},
    brute_force,
    usual_size=7,
    named={
        "the first example": ([[1, 2, 3], [4, 5, 6]], 1),
        "the second example": ([[1, 2, 3], [4, 5, 6]], 10),
    },
)

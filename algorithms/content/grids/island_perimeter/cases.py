from random import Random

from algorithms.author import Cases, Matrix

type Cell = tuple[int, int]
type Rows = list[list[int]]


def beside(r: int, c: int) -> tuple[Cell, ...]:
    return (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)


def land_of(grid: Rows) -> set[Cell]:
    return {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell}


def brute_force(grid: Rows) -> int:
    land = land_of(grid)
    return sum(other not in land for cell in land for other in beside(*cell))


def cut_off(cells: set[Cell], start: Cell) -> set[Cell]:
    left, reached = cells - {start}, [start]
    for cell in reached:
        for other in beside(*cell):
            if other in left:
                left.remove(other)
                reached.append(other)
    return left


def lakes(grid: Rows, land: set[Cell]) -> set[Cell]:
    framed = {(r, c) for r in range(-1, len(grid) + 1) for c in range(-1, len(grid[0]) + 1)}
    return cut_off(framed - land, (-1, -1))


def is_one_island(grid: Rows) -> bool:
    land = land_of(grid)
    return bool(land) and not cut_off(land, min(land)) and not lakes(grid, land)


def one_island(rng: Random, grid: Rows) -> tuple[Rows]:
    """Keep one island, and fill its lakes."""
    land = land_of(grid) or {(0, 0)}
    land -= cut_off(land, rng.choice(sorted(land)))
    land |= lakes(grid, land)
    return ([[int((r, c) in land) for c in range(len(grid[0]))] for r in range(len(grid))],)


CASES = Cases(
    {"grid": Matrix(0, 1, longest=100)},
    brute_force,
    rules={"there must be exactly one island, with no lake": is_one_island},
    redraw=one_island,
    named={
        "the example": ([[0, 1, 0], [1, 1, 0]],),
        "an island with a bay": ([[1, 0, 1], [1, 1, 1]],),
        "a bay that opens sideways": ([[1, 1], [1, 0], [1, 1]],),
    },
    usual_size=6,
)

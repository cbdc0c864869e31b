from algorithms.author import Cases, Matrix, steps_from

PACIFIC, ATLANTIC = 1, 2


def brute_force(heights: list[list[int]]) -> list[list[int]]:
    """Let each cell take on the oceans of the cells that it flows to, until nothing changes."""
    rows, columns = len(heights), len(heights[0])
    oceans = {
        (r, c): PACIFIC * (r == 0 or c == 0) | ATLANTIC * (r == rows - 1 or c == columns - 1)
        for r in range(rows)
        for c in range(columns)
    }
    flows = [
        ((r, c), (a, b))
        for r, c in oceans
        for a, b in steps_from(heights, r, c)
        if heights[a][b] <= heights[r][c]
    ]
    before = None
    while oceans != before:
        before = dict(oceans)
        for source, target in flows:
            oceans[source] |= oceans[target]
        flows.reverse()
    return [list(cell) for cell, reached in oceans.items() if reached == PACIFIC | ATLANTIC]


CASES = Cases(
    {"heights": Matrix(0, 100_000, longest=200)},
    brute_force,
    any_order=True,
    usual_size=6,
    named={
        "the example": ([[1, 2, 3], [2, 5, 2], [3, 2, 1]],),
        "a river that winds": ([[1, 2, 3], [8, 9, 4], [7, 6, 5]],),
        "a river that winds the other way": ([[5, 6, 7], [4, 9, 8], [3, 2, 1]],),
    },
)

from algorithms.author import Cases, Grid


def brute_force(grid: list[list[str]]) -> int:
    """Give each cell a label, and rename labels wherever two meet."""
    labels: dict[tuple[int, int], tuple[int, int]] = {}
    for r, row in enumerate(grid):
        for c in (c for c, cell in enumerate(row) if cell == "1"):
            above, left = labels.get((r - 1, c)), labels.get((r, c - 1))
            if above and left and above != left:
                labels = {cell: above if old == left else old for cell, old in labels.items()}
            labels[r, c] = above or left or (r, c)
    return len(set(labels.values()))


def drawn(*rows: str) -> tuple[list[list[str]]]:
    return ([list(row) for row in rows],)


CASES = Cases(
    {"grid": Grid("01", longest=300)},
    brute_force,
    named={
        "the example": drawn("110", "010", "101"),
        "an island like a U": drawn("101", "111"),
        "an island that reaches left": drawn("01", "11"),
        "an island in a lake": drawn("11111", "10001", "10101", "10001", "11111"),
    },
    usual_size=8,
)

from algorithms.shapes import mixed, shuffled


def prices(n: int) -> list[int]:
    return shuffled(range(1, n + 1))


SHAPES = {
    "budgets that buy about half the shop": lambda n: (
        prices(n),
        mixed(n, n * n // 16 + 1, n * n // 4 + 1),
    ),
    "budgets that buy everything": lambda n: (prices(n), shuffled(range(n * n, n * n + n))),
    "small budgets": lambda n: (prices(n), prices(n)),
}

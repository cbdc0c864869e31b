from algorithms.shapes import FEW, Size, mixed, shuffled


def prices(n: int) -> list[int]:
    return shuffled(range(1, n + 1))


SIZES = {
    "n": Size("the number of prices", lambda prices, _: len(prices)),
    "q": Size("the number of budgets", lambda _, budgets: len(budgets)),
}
SHAPES = {
    "budgets that buy about half the shop": lambda n: (
        prices(n),
        mixed(n, n * n // 16 + 1, n * n // 4 + 1),
    ),
    "budgets that buy everything": lambda n: (prices(n), shuffled(range(n * n, n * n + n))),
    "small budgets": lambda n: (prices(n), prices(n)),
    "a few large budgets": lambda n: (prices(n), [n * n + i for i in range(FEW)]),
}

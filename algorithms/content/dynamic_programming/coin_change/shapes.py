from algorithms.shapes import FEW, Size


def unpayable(count: int, amount: int) -> tuple[list[int], int]:
    """Even coins and an odd amount."""
    return list(range(2, 2 * count + 1, 2)), 2 * amount + 1


SIZES = {
    "n": Size("the number of values", lambda coins, _: len(coins)),
    "amount": Size("the amount", lambda _, amount: amount),
}
SHAPES = {
    "many coins and a large amount": lambda n: unpayable(n, 2 * n),
    "few coins and a large amount": lambda n: unpayable(FEW, 2 * n),
}

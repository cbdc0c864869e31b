from algorithms.shapes import mixed, shuffled


def factors(n: int) -> list[int]:
    """Nearly all 1 or -1, so that the products stay small however long the list."""
    return shuffled([2, 3, 5, 7, *(2 * bit - 1 for bit in mixed(n, 0, 1))][:n])


SHAPES = {
    "a list with no zero": lambda n: (factors(n),),
    "a list with one zero": lambda n: ([*factors(n - 1), 0],),
    "a list with many zeros": lambda n: (mixed(n, -1, 1),),
}

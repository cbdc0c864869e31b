def halving(start: int, end: int) -> list[int]:
    """The preorder of a balanced tree of these values."""
    middle = (start + end) // 2
    return [middle, *halving(start, middle), *halving(middle + 1, end)] if start < end else []


SHAPES = {
    "a balanced tree": lambda n: (halving(0, n), list(range(n))),
    "a chain to the left": lambda n: (list(range(n))[::-1], list(range(n))),
    "a chain to the right": lambda n: (list(range(n)), list(range(n))),
}

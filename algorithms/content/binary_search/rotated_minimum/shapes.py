SHAPES = {
    "the smallest value last": lambda n: ([*range(1, n), 0],),
    "the smallest value a third of the way in": lambda n: (
        [*range(n - n // 3, n), *range(n - n // 3)],
    ),
    "a list that is not rotated": lambda n: (list(range(n)),),
}

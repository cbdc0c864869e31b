SHAPES = {
    "a target at the end": lambda n: (list(range(n)), n - 1),
    "a target at the start": lambda n: (list(range(n)), 0),
    "a target that is missing": lambda n: (list(range(0, 2 * n, 2)), 2 * (n // 3) + 1),
}

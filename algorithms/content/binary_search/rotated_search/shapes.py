def rotated(n: int, cut: int) -> list[int]:
    values = list(range(0, 2 * n, 2))
    return values[cut:] + values[:cut]


SHAPES = {
    "a target at the end": lambda n: (rotated(n, 1), 0),
    "a target at the start": lambda n: (rotated(n, n // 3), 2 * (n // 3)),
    "a target that is missing": lambda n: (rotated(n, n // 3), 1),
}

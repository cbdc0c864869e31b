from algorithms.shapes import shuffled

SHAPES = {
    "a pair at the very end": lambda n: (
        [*shuffled(range(0, 4 * (n - 2), 4)), -3, 4 * n + 1],
        4 * n - 2,
    ),
    "a pair of the two largest values": lambda n: ([*shuffled(range(n - 2)), n, n + 1], 2 * n + 1),
}

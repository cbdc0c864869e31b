from algorithms.shapes import mixed, shuffled

SHAPES = {
    "long ranges": lambda n: (
        mixed(n),
        shuffled([i // 4, n - 1 - i % 4 * n // 16] for i in range(n)),
    ),
    "ranges of one item": lambda n: (mixed(n), shuffled([i, i] for i in range(n))),
    "ranges that widen from the start": lambda n: (mixed(n), [[0, i] for i in range(n)]),
}

from algorithms.shapes import shuffled

SHAPES = {
    "walls in no order": lambda n: (shuffled(range(n)),),
    "walls that rise to the middle": lambda n: ([*range(0, n, 2), *range(n - 1, 0, -2)],),
}

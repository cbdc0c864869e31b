from algorithms.shapes import mixed

SHAPES = {
    "lives that all overlap": lambda n: ([[birth, birth + 50] for birth in mixed(n, 1951, 2000)],),
    "short lives": lambda n: ([[birth, birth + 1] for birth in mixed(n, 1950, 2049)],),
}

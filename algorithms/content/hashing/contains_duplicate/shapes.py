from algorithms.shapes import distinct

SHAPES = {
    "distinct values": lambda n: (distinct(n),),
    "one repeat at the very end": lambda n: ([*distinct(n - 2), n, n],),
}

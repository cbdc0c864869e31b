from algorithms.shapes import distinct

SHAPES = {
    "rising values": lambda n: (list(range(n)),),
    "values in no order": lambda n: (distinct(n),),
    "two rising halves": lambda n: ([*range(0, n, 2), *range(1, n, 2)],),
}

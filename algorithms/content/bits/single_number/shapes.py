from algorithms.shapes import distinct

SHAPES = {"twins that are far apart": lambda n: ([*distinct(n // 2 - 1) * 2, n],)}

from algorithms.shapes import distinct

SHAPES = {
    "values of both signs": lambda n: (distinct(n),),
    "positive values": lambda n: (list(range(1, n + 1)),),
}

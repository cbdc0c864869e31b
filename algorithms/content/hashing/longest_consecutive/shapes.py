from algorithms.shapes import distinct, shuffled

SHAPES = {
    "one long chain": lambda n: (distinct(n),),
    "a chain whose lowest value repeats": lambda n: (shuffled([0] * (n // 2) + [*range(n // 2)]),),
    "values far apart": lambda n: (shuffled(range(0, 37 * n, 37)),),
}

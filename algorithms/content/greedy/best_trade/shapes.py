from algorithms.shapes import shuffled

SHAPES = {
    "prices in no order": lambda n: (shuffled(range(n)),),
    "rising prices": lambda n: (list(range(n)),),
    "falling prices": lambda n: (list(range(n, 0, -1)),),
}

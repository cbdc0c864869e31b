from algorithms.shapes import shuffled

SHAPES = {"a list that lacks n": lambda n: (shuffled(range(n)),)}

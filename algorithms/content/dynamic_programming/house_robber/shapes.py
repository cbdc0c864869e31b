from algorithms.shapes import mixed

SHAPES = {"mixed amounts": lambda n: (mixed(n, 1, 400),)}

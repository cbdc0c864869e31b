from algorithms.shapes import mixed

SHAPES = {"mixed prices": lambda n: (mixed(n, 1, 999),)}

from algorithms.shapes import shuffled

SHAPES = {"values in no order": lambda n: (shuffled(range(n)),)}

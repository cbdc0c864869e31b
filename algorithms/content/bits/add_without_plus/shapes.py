from algorithms.shapes import BIT_SIZES

SIZES = BIT_SIZES
SHAPES = {"a long carry": lambda n: (n - 1, 1), "two equal numbers": lambda n: (n, n)}

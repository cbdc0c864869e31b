from algorithms.shapes import BIT_SIZES

SIZES = BIT_SIZES
SHAPES = {"a number that is all ones": lambda n: (n - 1,), "a power of two": lambda n: (n,)}

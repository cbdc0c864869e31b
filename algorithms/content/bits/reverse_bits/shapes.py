from algorithms.shapes import BIT_SIZES

SIZES = BIT_SIZES
SHAPES = {"a number with many ones": lambda n: (2 * n - 2,), "a power of two": lambda n: (2 * n,)}

from algorithms.shapes import Size

SIZES = {"n": Size("the number itself", lambda n: n, fixed_width=True)}
SHAPES = {"a power of two": lambda n: (n,), "a number just below one": lambda n: (n - 1,)}

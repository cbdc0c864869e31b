SHAPES = {"a large number": lambda n: (n,), "one below a power of two": lambda n: (n - 1,)}

SHAPES = {"the numbers up to n": lambda n: (n,)}

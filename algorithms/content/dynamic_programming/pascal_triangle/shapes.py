SHAPES = {"n rows": lambda n: (n,)}

SHAPES = {"term n": lambda n: (n,)}

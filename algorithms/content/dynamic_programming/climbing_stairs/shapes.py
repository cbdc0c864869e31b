SHAPES = {"a staircase of n steps": lambda n: (n,)}

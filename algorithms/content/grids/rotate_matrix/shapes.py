SHAPES = {"distinct values": lambda n: ([list(range(r * n, (r + 1) * n)) for r in range(n)],)}

SHAPES = {
    "values on both sides of zero": lambda n: ([2 * i - n + (2 * i > n) for i in range(n)],),
    "negative values": lambda n: (list(range(-n, 0)),),
    "positive values": lambda n: (list(range(n)),),
}

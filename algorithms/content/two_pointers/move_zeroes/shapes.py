SHAPES = {
    "zeros in the first half": lambda n: ([0] * (n // 2) + list(range(1, n // 2 + 1)),),
    "a zero at every other place": lambda n: ([i * (i % 2) for i in range(n)],),
}

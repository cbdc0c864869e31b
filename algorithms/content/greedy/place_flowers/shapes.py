SHAPES = {
    "an empty bed that is just too short": lambda n: ([0] * n, n // 2 + 1),
    "many small gaps": lambda n: ([int(i % 4 == 0) for i in range(n)], n // 2),
}

SHAPES = {
    "a target above every value": lambda n: (list(range(n)), n),
    "a target below every value": lambda n: (list(range(n)), -1),
    "a target between two values": lambda n: (list(range(0, 2 * n, 2)), 2 * (n // 3) + 1),
}

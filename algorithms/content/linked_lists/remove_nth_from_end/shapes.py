from algorithms.shapes import Size

SIZES = {
    "m": Size("the number of nodes", lambda head, n: len(head)),
    "n": Size("the place from the end", lambda head, n: n),
}
SHAPES = {
    "removing the last node": lambda n: (list(range(n)), 1),
    "removing the middle node": lambda n: (list(range(n)), n // 2),
    "removing the first node": lambda n: (list(range(n)), n),
}

SHAPES = {
    "one long run": lambda n: (list(range(n)),),
    "numbers with no neighbours": lambda n: (list(range(0, 2 * n, 2)),),
    "many short runs": lambda n: ([i + i // 3 for i in range(n)],),
}

SHAPES = {
    "presses far apart": lambda n: (list(range(0, 5 * n, 5)), 3),
    "a timer that outlasts many presses": lambda n: (list(range(0, 2 * n, 2)), n),
    "long timers that never overlap": lambda n: (list(range(0, n * n, n)), n - 1),
}

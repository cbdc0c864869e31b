from algorithms.shapes import mixed

SHAPES = {
    "a window of half the list": lambda n: (mixed(n), n // 2),
    "rising values and a wide window": lambda n: (list(range(n)), n // 2),
    "a narrow window": lambda n: (mixed(n), 2),
}

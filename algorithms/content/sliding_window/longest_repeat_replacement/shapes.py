from algorithms.shapes import letters

SHAPES = {
    "many changes allowed": lambda n: (letters(n, "ABCD"), n // 4),
    "one change allowed": lambda n: (letters(n, "ABCD"), 1),
    "a single letter": lambda n: ("A" * n, 0),
}

from algorithms.shapes import FEW, Size

SIZES = {
    "n": Size("the length of the text", lambda text, _: len(text)),
    "m": Size("the length of the pattern", lambda _, pattern: len(pattern)),
}
SHAPES = {
    "a long pattern that fails at its end": lambda n: ("a" * n, "a" * (n // 2) + "b"),
    "a short pattern that fails at its end": lambda n: ("a" * n, "a" * (FEW - 1) + "b"),
}

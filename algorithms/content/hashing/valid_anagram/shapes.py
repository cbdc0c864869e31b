from algorithms.shapes import letters

SHAPES = {
    "a word and its reverse": lambda n: (letters(n), letters(n)[::-1]),
    "two halves that swap places": lambda n: (
        "a" * (n // 2) + "b" * (n // 2),
        "b" * (n // 2) + "a" * (n // 2),
    ),
}

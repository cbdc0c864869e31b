from algorithms.shapes import letters

SHAPES = {
    "a text and its capitals": lambda n: (letters(n), letters(n).upper()),
    "a character that first comes late": lambda n: (
        "a" * (n // 2) + "b" * (n // 2),
        "x" * (n // 2) + "y" * (n // 2),
    ),
}

from algorithms.shapes import Size, letters

SIZES = {
    "n": Size("the length of the text", lambda text, _: len(text)),
    "m": Size("the number of wanted letters", lambda _, wanted: len(wanted)),
}
SHAPES = {
    "many wanted letters": lambda n: (letters(n, "abc"), letters(n // 4 + 1, "abc")),
    "a wanted letter only at the end": lambda n: ("a" * (n - 1) + "b", "ab"),
    "a wanted letter that never comes": lambda n: (letters(n, "abc"), "abd"),
}

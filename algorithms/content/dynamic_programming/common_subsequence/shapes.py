from algorithms.shapes import FEW, Size, letters

SIZES = {
    "m": Size("the length of first", lambda first, second: len(first)),
    "n": Size("the length of second", lambda first, second: len(second)),
}
SHAPES = {
    "two long texts": lambda n: (letters(n, "abc"), letters(n, "cde")),
    "a long first text": lambda n: (letters(n, "abc"), letters(FEW, "def")),
    "a long second text": lambda n: (letters(FEW, "abc"), letters(n, "def")),
}

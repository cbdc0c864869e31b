from algorithms.shapes import FEW, Size, letters, shuffled


def alike(count: int, length: int) -> tuple[list[str]]:
    stem = letters(length - 1)
    return (shuffled(stem + "abc"[i % 3] for i in range(count)),)


SIZES = {
    "n": Size("the number of words", len),
    "k": Size("the length of the longest word", lambda words: max(map(len, words))),
}
SHAPES = {
    "many long words that differ at the end": lambda n: alike(n, n),
    "many short words": lambda n: alike(n, FEW),
    "a few long words": lambda n: alike(FEW, n),
    "long words that differ from the start": lambda n: ([letter * n for letter in "aab"],),
}

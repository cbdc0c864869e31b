from algorithms.shapes import FEW, Size, words


def near_miss(length: int, count: int) -> tuple[str, list[str]]:
    """Every start of the text can be split, but not the whole."""
    return "a" * (length - 1) + "b", [*words(count, 5, "cdefghij"), "a", "aa"]


SIZES = {
    "n": Size("the length of the text", lambda text, _: len(text)),
    "w": Size("the number of words", lambda _, known: len(known)),
}
SHAPES = {
    "a long text and many words": lambda n: near_miss(n, n),
    "a long text": lambda n: near_miss(n, FEW),
    "many words": lambda n: near_miss(FEW, n),
}

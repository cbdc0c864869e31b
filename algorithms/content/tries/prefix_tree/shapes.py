from math import isqrt

from algorithms.shapes import Size, words


def script(count: int, length: int) -> tuple[list[list[str]]]:
    """Store words, then ask for each, and for a prefix that misses at its last letter."""
    stored = words(count, length, "abcdefghijklmnopqrstuvwxy")
    return (
        [["insert", word] for word in stored]
        + [["search", word] for word in stored]
        + [["startsWith", word[:-1] + "z"] for word in stored],
    )


SIZES = {
    "n": Size("the number of calls", len),
    "m": Size("the length of the longest word", lambda calls: max(len(c[1]) for c in calls)),
}
SHAPES = {
    "many short words": lambda n: script(n // 2, 8),
    "a few long words": lambda n: script(2, n),
    "many long words": lambda n: script(isqrt(n), 4 * isqrt(n)),
}

from math import isqrt

from algorithms.shapes import Size, words


def script(count: int, length: int, stem: str = "") -> tuple[list[list[str]]]:
    """Each pattern misses at its last letter. With two first letters, a dot soon has both."""
    endings = words(count, length, "abcdefghijklmnop")
    stored = ["ab"[i % 2] + stem + ending for i, ending in enumerate(endings)]
    return (
        [["addWord", word] for word in stored] + [["search", f".{word[1:-1]}z"] for word in stored],
    )


SIZES = {
    "n": Size("the number of calls", len),
    "m": Size("the length of the longest word", lambda calls: max(len(c[1]) for c in calls)),
}
SHAPES = {
    "many short words": lambda n: script(n // 2, 8),
    "a few long words": lambda n: script(2, n),
    "many long words": lambda n: script(isqrt(n), 4 * isqrt(n)),
    "long words that start alike": lambda n: script(isqrt(n), 4, "c" * 4 * isqrt(n)),
}

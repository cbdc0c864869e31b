from functools import cache
from random import Random
from string import ascii_lowercase

from algorithms.author import Cases, Text, Words


def brute_force(text: str, words: list[str]) -> bool:
    @cache
    def splits(rest: str) -> bool:
        return not rest or any(splits(rest[len(w) :]) for w in words if rest.startswith(w))

    return splits(text)


def often_joined(rng: Random, text: str, words: list[str]) -> tuple[str, list[str]]:
    """Few random texts can be split, so make half of them from the words."""
    if rng.random() < 0.5:
        return text, words
    joined = "".join(rng.choices(words, k=len(text) // 3 + 1))
    return joined[: min(300, max(1, len(joined) - rng.choice((0, 0, 1))))], words


CASES = Cases(
    {
        "text": Text(shortest=1, longest=300),
        "words": Words(Text(shortest=1, longest=20), shortest=1, longest=1000, unique=True),
    },
    brute_force,
    redraw=often_joined,
    named={
        "the first example": ("cartoon", ["car", "cart", "toon"]),
        "the second example": ("noon", ["no", "oon"]),
        "a short word that leads nowhere": ("cart", ["car", "cart"]),
        "a word inside another": ("abba", ["b", "aa"]),
        "many splits that all fail": ("a" * 60 + "b", ["a", "aa", "aaa"]),
    },
    limits=[("ab" * 150, ["ab" * 10]), ("zz", [a + b for a in "uvwxyz" for b in ascii_lowercase])],
)

from itertools import pairwise
from random import Random

from algorithms.author import Cases, Text, Words


def in_order(words: list[str], alphabet: str) -> list[str]:
    ranks = {ord(letter): rank for rank, letter in enumerate(alphabet)}
    return sorted(words, key=lambda word: word.translate(ranks))


def brute_force(words: list[str]) -> str:
    """Keep taking the letters that nothing left must precede, then test the result."""
    facts: set[tuple[str, str]] = set()
    for first, second in pairwise(words):
        facts.update([(a, b) for a, b in zip(first, second, strict=False) if a != b][:1])
    left, alphabet = set("".join(words)), ""
    while free := left - {b for a, b in facts if a in left}:
        alphabet += "".join(sorted(free))
        left -= free
    return alphabet if not left and in_order(words, alphabet) == words else ""


def mostly_sorted(rng: Random, words: list[str]) -> tuple[list[str]]:
    letters = sorted(set("".join(words)))
    words = in_order(words, "".join(rng.sample(letters, len(letters))))
    if rng.random() < 0.3:
        words.insert(rng.randrange(len(words)), words.pop())
    return (words,)


CASES = Cases(
    {"words": Words(Text(shortest=1, longest=100), shortest=1, longest=100)},
    brute_force,
    redraw=mostly_sorted,
    right_if={
        "it must be a string": lambda got, answer, words: isinstance(got, str),
        "it must be empty exactly when no order fits": lambda got, answer, words: (
            bool(got) == bool(answer)
        ),
        "it must hold each letter of the words once": lambda got, answer, words: (
            sorted(got) == sorted(answer)
        ),
        "the words must be sorted by it": lambda got, answer, words: (
            not answer or in_order(words, got) == words
        ),
    },
    named={
        "the first example": (["cb", "ca", "b"],),
        "the second example": (["a", "b", "a"],),
        "the third example": (["ab", "a"],),
        "one fact given twice": (["ca", "cb", "da", "db"],),
        "a cycle beside a free letter": (["ac", "b", "a"],),
    },
)

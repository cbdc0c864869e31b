from itertools import pairwise

from algorithms.author import Cases, Text


def brute_force(text: str) -> list[int]:
    cuts = [i for i in range(len(text) + 1) if set(text[:i]).isdisjoint(text[i:])]
    return [end - start for start, end in pairwise(cuts)]


CASES = Cases(
    {"text": Text()},
    brute_force,
    named={
        "the first example": ("abacddcz",),
        "the second example": ("abacbc",),
        "a chain of letters": ("abacbdcedefg",),
        "a short span inside a long one": ("abbcad",),
        "the whole alphabet": ("zyxwvutsrqponmlkjihgfedcba",),
    },
    leetcode={"text": Text(shortest=1)},
)

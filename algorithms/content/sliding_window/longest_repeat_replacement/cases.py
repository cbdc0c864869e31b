from string import ascii_uppercase

from algorithms.author import Cases, Number, Text


def brute_force(text: str, k: int) -> int:
    """For each letter, span from any copy to the furthest one that k changes can join to it."""
    best = 0
    for letter in set(text):
        others_before = [
            i - rank for rank, i in enumerate(i for i, each in enumerate(text) if each == letter)
        ]
        for first, start in enumerate(others_before):
            best = max(best, k + sum(others <= start + k for others in others_before[first:]))
    return min(best, len(text))


CASES = Cases(
    {
        "text": Text(ascii_uppercase, shortest=1, longest=100_000),
        "k": Number(0, lambda text: len(text), among=lambda text: [0, 1, 2, len(text) // 4]),
    },
    brute_force,
    named={
        "the first example": ("ABAACAB", 1),
        "the second example": ("ABAACAB", 2),
        "a change before the run": ("ABBB", 1),
    },
)

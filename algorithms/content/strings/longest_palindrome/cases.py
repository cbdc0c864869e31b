from random import Random
from string import ascii_letters, digits

from algorithms.author import Cases, Text


def brute_force(text: str) -> str:
    n = len(text)
    runs = (
        text[i : i + length]
        for length in range(n, 0, -1)
        for i in range(n - length + 1)
        if text[i] == text[i + length - 1]
    )
    return next(run for run in runs if run == run[::-1])


def often_mirrored(rng: Random, text: str) -> tuple[str]:
    cut = rng.randint(0, len(text))
    mirrored = text[:cut] + text[:cut][::-1][rng.randint(0, 1) : rng.randint(0, cut)] + text[cut:]
    return (rng.choice((text, mirrored[: len(text)])),)


CASES = Cases(
    {"text": Text(ascii_letters + digits, shortest=1, longest=1000)},
    brute_force,
    redraw=often_mirrored,
    right_if={
        "it must be a run of the text": lambda got, answer, text: got in text,
        "it must read the same backwards": lambda got, answer, text: got == got[::-1],
        "none may be longer": lambda got, answer, text: len(got) == len(answer),
    },
    named={
        "the first example": ("bananas",),
        "the second example": ("moody",),
        "a run whose reverse comes later": ("abcdba",),
        "letters in both cases": ("Abba",),
    },
)

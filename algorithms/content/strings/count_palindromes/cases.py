from random import Random

from algorithms.author import Cases, Text


def brute_force(text: str) -> int:
    backwards, n = text[::-1], len(text)
    return sum(
        text[i:j] == backwards[n - j : n - i]
        for j, last in enumerate(text, 1)
        for i in range(j)
        if text[i] == last
    )


def often_mirrored(rng: Random, text: str) -> tuple[str]:
    half = text[: len(text) // 2]
    return (rng.choice((text, text, text[: len(half) + rng.randint(0, 1)] + half[::-1])) or text,)


CASES = Cases(
    {"text": Text(shortest=1, longest=1000)},
    brute_force,
    redraw=often_mirrored,
    named={"the example": ("noon",), "equal ends round a mismatch": ("abca",)},
)

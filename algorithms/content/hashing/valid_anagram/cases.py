from random import Random

from algorithms.author import Cases, Text

WORD = Text(shortest=1, longest=50_000)


def brute_force(first: str, second: str) -> bool:
    return sorted(first) == sorted(second)


def often_shuffled(rng: Random, first: str, second: str) -> tuple[str, str]:
    shuffled = "".join(rng.sample(first, len(first)))
    return first, rng.choice((second, shuffled, shuffled[1:] + rng.choice(first)))


CASES = Cases(
    {"first": WORD, "second": WORD},
    brute_force,
    redraw=often_shuffled,
    named={
        "the first example": ("listen", "silent"),
        "the second example": ("loos", "loss"),
        "letters with one sum": ("ad", "bc"),
        "letters with one sum of squares too": ("aef", "bcg"),
    },
)

from bisect import bisect_left
from collections import Counter
from random import Random
from string import ascii_letters

from algorithms.author import Cases, Text

TEXT = Text(ascii_letters, shortest=1, longest=100_000)


def brute_force(text: str, wanted: str) -> str:
    """Halve the range of lengths, and try every run of each."""
    counts = Counter(wanted).items()

    def complete_run(size: int) -> str:
        runs = (text[i : i + size] for i in range(len(text) - size + 1))
        return next((run for run in runs if all(run.count(x) >= n for x, n in counts)), "")

    return complete_run(bisect_left(range(len(text) + 1), 1, key=lambda n: len(complete_run(n))))


def often_a_few_letters(rng: Random, text: str, wanted: str) -> tuple[str, str]:
    few = "".join(rng.choices(text, k=rng.randint(2, 4)))
    return text, rng.choice((wanted, few, few))


CASES = Cases(
    {"text": TEXT, "wanted": TEXT},
    brute_force,
    redraw=often_a_few_letters,
    right_if={
        "it must be a run of the text": lambda got, answer, text, wanted: got in text,
        "it must hold every wanted letter, as often as it is wanted": (
            lambda got, answer, text, wanted: not answer or Counter(wanted) <= Counter(got)
        ),
        "it must be empty if no run will do": lambda got, answer, text, wanted: answer or not got,
        "no run that will do may be shorter": lambda got, answer, text, wanted: (
            len(got) == len(answer)
        ),
    },
    named={
        "the first example": ("abxxcaxbcb", "abc"),
        "the second example": ("banana", "nn"),
        "the third example": ("banana", "bb"),
        "a capital and its small letter": ("aA", "A"),
    },
)

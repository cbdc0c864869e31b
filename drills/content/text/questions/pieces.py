"""Bytes, pieces and pairs."""

from random import Random

from drills.questions.keys import Count
from drills.questions.posing import lines, row
from drills.questions.question import Question, kind
from drills.questions.slips import slip

TOPIC = "tokenizers"


@kind("bytes-in-text", "Characters and bytes", TOPIC)
def bytes_in_text(rng: Random) -> Question:
    words = rng.sample(["café", "naïve", "déjà", "été", "crème", "señor"], 2)
    text = " ".join(words)
    size = len(text.encode())
    return Question(
        f'How many bytes is "{text}" in UTF-8? Each accented letter is one character, '
        f"of two bytes.",
        Count(size),
        lines(
            f"There are {len(text)} characters with the space, and each accent adds a byte.",
            f"  {len(text)} + {size - len(text)} = {size}",
        ),
        (
            slip(
                Count(len(text)),
                "characters-not-bytes",
                "Characters were counted",
                "Only plain English characters take one byte each.",
            ),
            slip(
                Count(size - 1),
                "text-lost",
                "One byte short",
                "The space is a byte too, and so is each accent's extra one.",
            ),
        ),
    )


@kind("pieces-in-text", "Counting pieces", TOPIC)
def pieces_in_text(rng: Random) -> Question:
    words = [rng.choice(["mia", "tom"]), *rng.choice([["has"], ["has", "just"], ["found"]])]
    number, thing = str(rng.choice([12, 48, 365, 2048])), rng.choice(["hats", "keys"])
    count = len(words) + 1 + len(number) + 1
    return Question(
        f'Into how many pieces does pre_tokenize cut "{" ".join(words)} {number} {thing}."?',
        Count(count),
        lines(
            "Each word is a piece, as is each digit, and the full stop. A space goes with "
            "what follows it.",
            f"  {len(words) + 1} + {len(number)} + 1 = {count}",
        ),
        (
            slip(
                Count(len(words) + 3),
                "digits-grouped",
                "Digits are kept in runs",
                "Each digit is a piece of its own.",
            ),
            slip(
                Count(count + len(words) + 1),
                "space-alone",
                "The spaces are counted as pieces",
                "A single space goes with the piece after it.",
            ),
        ),
    )


@kind("merged-run", "Merging a run of one id", TOPIC)
def merged_run(rng: Random) -> Question:
    token, run, rest = (
        rng.randint(1, 4),
        rng.randint(4, 7),
        rng.sample(range(5, 9), rng.randint(1, 2)),
    )
    length = run + len(rest)
    return Question(
        f"The pair ({token}, {token}) is merged in {row([token] * run + rest)}. How many ids "
        f"are in the result?",
        Count(length - run // 2),
        lines(
            f"No id is used twice, so the run of {run} allows {run // 2} merges. Each "
            f"saves one id.",
            f"  {length} − {run // 2} = {length - run // 2}",
        ),
        (
            slip(
                Count(length - run + 1),
                "overlapping-merges",
                "Overlapping pairs are all merged",
                "An id that has been merged cannot be part of another match.",
            ),
            slip(
                Count(length - 1),
                "first-match-only",
                "Only the first match is merged",
                "The walk goes on to the end.",
            ),
        ),
    )

from random import Random

from algorithms.author import Cases, Text, Words


def brute_force(words: list[str]) -> str:
    prefix = words[0]
    for word in words:
        while not word.startswith(prefix):
            prefix = prefix[:-1]
    return prefix


def with_shared_start(rng: Random, words: list[str]) -> tuple[list[str]]:
    """Many random words share nothing. Give them a stem, and sometimes damage one."""
    stem = rng.choice(words)
    words = [stem + word for word in words]
    if rng.random() < 0.5:
        odd, cut = rng.randrange(len(words)), rng.randint(0, len(stem))
        words[odd] = stem[:cut] + rng.choice(("", "x" + words[odd][cut + 1 :], "x" + stem))
    return (words,)


CASES = Cases(
    {"words": Words(Text(longest=200), shortest=1, longest=200)},
    brute_force,
    redraw=with_shared_start,
    named={
        "the first example": (["token", "tokens", "topic"],),
        "the second example": (["train", "rain"],),
    },
    limits=[(["ab"] * 199 + ["ac"],)],
)

"""The longest token, or the earliest merge?

A tokenizer learns its merges from a few sentences, and then encodes twelve words, most of them new.
A cell counts the words whose ids differ from the ones that training would have given them.

- **longest** ignores the order of the merges. From the left, it takes the longest token that fits.
- **in-order** replays the merges, earliest first.

Both use the same vocabulary.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from drills import earlier as drill
from drills.experiments.author import Conclusion, Experiment, Sweep

TEXT = (
    "the other mother then went there to gather the heather. her brother sat in the rain and "
    "sang to the rising tide. a stranger is resting at the station, eating another orange."
)
WORDS = [
    " the",
    " mother",
    " rather",
    " there",
    " thing",
    " string",
    " train",
    " tease",
    " east",
    " other",
    " sting",
    " rest",
]


@cache
def learned(merges: int) -> list[tuple[int, int]]:
    return list(drill.bpe_train(TEXT, merges))


def longest_first(word: str, merges: int) -> list[int]:
    spelling = drill.BPETokenizer(learned(merges)).spelling
    rest, ids = word.encode(), []
    while rest:
        token = max((each for each in spelling if rest.startswith(each)), key=len)
        ids.append(spelling.index(token))
        rest = rest.removeprefix(token)
    return ids


def differences(encode: Callable[[str], list[int]], merges: int) -> list[int]:
    """How many words get other ids, and how many of those spell another text."""
    trained = drill.BPETokenizer(learned(merges))
    others = {word: ids for word in WORDS if (ids := list(encode(word))) != trained.encode(word)}
    return [len(others), sum(trained.decode(ids) != word for word, ids in others.items())]


def longest(merges: int) -> list[int]:
    return differences(lambda word: longest_first(word, merges), merges)


def in_order(tokenizer: Callable[..., Any], merges: int) -> list[int]:
    return differences(tokenizer(list(learned(merges)), []).encode, merges)


def judge(result: list[int]) -> tuple[int, str]:
    recut, garbled = result
    return int(recut), "garbled" if garbled else "recut" if recut else "same"


def conclude() -> Conclusion:
    merges = next(count for count in range(100) if longest(count)[0])
    trained = drill.BPETokenizer(learned(merges))
    word = next(word for word in WORDS if longest_first(word, merges) != trained.encode(word))
    ours, theirs = (
        "-".join(trained.decode([token]) for token in ids).strip(" -")
        for ids in (trained.encode(word), longest_first(word, merges))
    )
    return {"first_difference": merges}, (
        f"The two first differ at {merges} merges: training gives {ours}, and the longest match "
        f"gives {theirs}. Both decode to the same text, so a round trip finds nothing wrong. But "
        "the model would be reading ids that it never met in that order."
    )


EXPERIMENT = Experiment(
    sweep=Sweep(
        "merges", "Merges learned", "0, 1, 3, 10, 20, 40", low=0, high=100, whole=True, most=20
    ),
    variants={"longest": longest, "in-order": lambda merges: in_order(drill.BPETokenizer, merges)},
    judge=judge,
    question="What does taking the longest token do to the words?",
    statuses={
        "same": "Every word gets the same ids",
        "recut": "Some get other ids, which spell the same text",
        "garbled": "Some get ids that spell another text",
    },
    conclude=conclude,
    labels={"first_difference": "merges at the first difference"},
    drill="bpe-tokenizer",
    yours=lambda function, merges: in_order(function, merges),
    as_is=True,
)

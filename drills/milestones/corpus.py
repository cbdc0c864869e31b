"""The generated text that every model here learns from: little stories, and sums."""

import random
import re
from collections.abc import Iterable
from functools import cache
from itertools import product

type Sum = tuple[int, int]

END, USER, ASSISTANT = SPECIAL_TOKENS = ("<end>", "<user>", "<assistant>")
NAMES = ("mia", "tom", "ana", "ben", "zoe", "sam")
COLOURS = ("red", "blue", "green", "gold")
THINGS = ("hat", "ball", "key", "book", "cup", "kite")
STORY_WORDS = ("found", "lost", "met", "gave", "a", "the", "to", ".")
SUM_WORDS = (*"0123456789", "+", "=", "what", "is", "?")
WORDS = (*SPECIAL_TOKENS, *NAMES, *COLOURS, *THINGS, *STORY_WORDS, *SUM_WORDS)
IDS = {word: token for token, word in enumerate(WORDS)}
WORD = re.compile(rf"{'|'.join(SPECIAL_TOKENS)}|[^\W\d_]+|\S")
TEMPLATE = IDS[USER], IDS[ASSISTANT], IDS[END]

PLOTS = (
    "{hero} found a {colour} {thing} . {friend} met {hero} . "
    "{hero} gave the {colour} {thing} to {friend}",
    "{hero} lost a {colour} {thing} . {friend} found the {colour} {thing} . {friend} met {hero}",
)
CASTS = {"hero": NAMES, "friend": NAMES, "colour": COLOURS, "thing": THINGS}
STORY_SHARE = 0.25
# With clean answers SFT alone gets every sum right, and leaves rewards nothing to teach.
SLIP_SHARE = 0.3
LARGEST_TERM = 49
HELD_OUT = 500


@cache
def _split() -> tuple[list[Sum], list[Sum]]:
    """A sum is held out together with its mirror, so that b + a cannot give a + b away."""
    terms = range(LARGEST_TERM + 1)
    unequal = [(a, b) for a, b in product(terms, terms) if a < b]
    chosen = random.Random(0).sample(unequal, HELD_OUT // 2)
    held_out = chosen + [(b, a) for a, b in chosen]
    return sorted(set(product(terms, terms)) - set(held_out)), held_out


def training_sums() -> list[Sum]:
    return _split()[0]


def held_out_sums() -> list[Sum]:
    """The same for every seed, and in no training text. The second half mirrors the first."""
    return _split()[1]


def bare_sum(terms: Sum) -> str:
    return f"{terms[0]:02} + {terms[1]:02} ="


def question(terms: Sum) -> str:
    return f"what is {terms[0]:02} + {terms[1]:02} ?"


def answer(terms: Sum, slip: bool = False) -> str:
    return f"{sum(terms) + slip:02}"


def chat(asked: str) -> str:
    return f"{USER} {asked} {ASSISTANT}"


def documents(count: int, seed: int) -> list[str]:
    """Stories and worked sums, some of which are one too high."""
    rng = random.Random(seed)

    def document() -> str:
        if rng.random() < STORY_SHARE:
            hero, friend = rng.sample(NAMES, 2)
            colour, thing = rng.choice(COLOURS), rng.choice(THINGS)
            return rng.choice(PLOTS).format(hero=hero, friend=friend, colour=colour, thing=thing)
        terms = rng.choice(training_sums())
        return f"{bare_sum(terms)} {answer(terms, rng.random() < SLIP_SHARE)}"

    return [document() for _ in range(count)]


def is_consistent(story: str) -> bool:
    """Whether the text follows a plot to its end, and keeps its names and its object straight."""
    return story in _all_stories()


@cache
def _all_stories() -> frozenset[str]:
    casts = [dict(zip(CASTS, cast, strict=True)) for cast in product(*CASTS.values())]
    return frozenset(p.format(**c) for p in PLOTS for c in casts if c["hero"] != c["friend"])


def encode(text: str) -> list[int]:
    """A token is one word, one digit or one mark."""
    return [IDS[word] for word in WORD.findall(text)]


def decode(ids: Iterable[int]) -> str:
    """Words with spaces between them, and digits run together."""
    return re.sub(r"(?<=\d) (?=\d)", "", " ".join(WORDS[token] for token in ids))

"""Byte-pair encoding."""

from random import Random

from drills.questions.keys import Count, Row
from drills.questions.posing import lines, row
from drills.questions.question import Question, kind
from drills.questions.slips import slip

TOPIC = "tokenizers"


@kind("special-token-id", "Where the special tokens start", TOPIC)
def special_token_id(rng: Random) -> Question:
    merges, (place, word) = 50 * rng.randint(2, 20), rng.choice([(0, "first"), (1, "second")])
    token = 256 + merges + place
    return Question(
        f"A byte-pair tokenizer has {merges} merges. What is the id of its {word} special token?",
        Count(token),
        lines(
            "The bytes come first, from id 0, and then the merges.",
            f"  256 + {merges} + {place} = {token}",
        ),
        (
            slip(
                Count(token + 1),
                "ids-off-by-one",
                "The new ids start at 257",
                "The bytes take 0 to 255.",
            ),
            slip(
                Count(256 + place),
                "special-ids-misplaced",
                "A special token has a merge's id",
                "Each merge has taken an id of its own.",
            ),
        ),
    )


@kind("pair-count", "Counting a pair", TOPIC)
def pair_count(rng: Random) -> Question:
    (twice, once), pair = rng.sample(range(2, 9), 2), rng.choice(["an", "na"])
    total = 2 * twice + once
    other = {"an": "band", "na": "snap"}[pair]
    return Question(
        f'A text\'s pieces are "banana", {twice} times, and "{other}", {once} times. '
        f"Before any merge, "
        f'what count does training give the pair "{pair}"?',
        Count(total),
        lines(
            "Count the pair at every place in a piece, as often as that piece occurs.",
            f"  2 × {twice} + 1 × {once} = {total}",
        ),
        (
            slip(
                Count(3),
                "pieces-counted-once",
                "A repeated piece is counted once",
                "Common words should have more say than rare ones.",
            ),
            slip(
                Count(twice + once),
                "pair-counted-once",
                "A pair is counted once in a piece",
                "banana holds it twice.",
            ),
        ),
    )


@kind("replay-merges", "Encoding in merge order", TOPIC)
def replay_merges(rng: Random) -> Question:
    a, b, c, d = rng.sample(range(97, 110), 4)
    return Question(
        f"The merges are [({b}, {c}), ({a}, {b}), (256, {d})], in that order. A piece's bytes are "
        f"{row([a, b, c, d])}. What are its ids?",
        Row((a, 258)),
        lines(
            f"The first merge takes the {b}, so the second finds nothing. The third makes id 258.",
            f"  {row([a, b, c, d])} → {row([a, 256, d])} → {row([a, 258])}",
        ),
        (
            slip(
                Row((257, c, d)),
                "merge-order-ignored",
                "The leftmost pair is merged first",
                "The merge that was learned first goes first.",
            ),
            slip(
                Row((a, 256, d)),
                "one-merge-only",
                "A piece gets one merge at most",
                "A merge makes new neighbours, which a later one may join.",
            ),
        ),
    )

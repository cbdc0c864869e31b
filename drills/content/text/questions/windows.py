"""Windows of text, and a bigram model."""

from itertools import pairwise
from random import Random

from drills.questions.keys import Count, Number, Row
from drills.questions.posing import lines, num
from drills.questions.question import Question, kind
from drills.questions.slips import slip

TOPIC = "language-models"


@kind("window-starts", "Where a window can start", TOPIC)
def window_starts(rng: Random) -> Question:
    tokens, length = 10 * rng.randint(5, 30), rng.choice([4, 8, 16, 24])
    return Question(
        f"A text has {tokens} tokens. A window has {length} inputs, and each needs its target. "
        "At how many places can a window start?",
        Count(tokens - length),
        lines(
            f"A window uses {length + 1} tokens, so the starts are 0 to {tokens - length - 1}.",
            f"  {tokens} − {length} = {tokens - length}",
        ),
        (
            slip(
                Count(tokens - length + 1),
                "no-room-for-target",
                "The last window has no last target",
                "The inputs fit, but one more token must follow them.",
            ),
            slip(
                Count(tokens - length - 1),
                "last-start-missed",
                "The last start is left out",
                "One too few. Count from start 0 to the one whose last target ends the text.",
            ),
        ),
    )


@kind("window-targets", "The targets of a window", TOPIC)
def window_targets(rng: Random) -> Question:
    tokens, start = rng.sample(range(9), 8), rng.randint(1, 4)
    inputs, targets = tokens[start : start + 3], tokens[start + 1 : start + 4]
    return Question(
        f"The text is {tokens}. A window of three inputs starts at index {start}. "
        "What are its targets?",
        Row(tuple(targets)),
        lines(
            f"The inputs are {inputs}, and the targets lie one place later.",
            f"  tokens[{start + 1}:{start + 4}] = {targets}",
        ),
        (
            slip(
                Row(tuple(inputs)),
                "targets-not-shifted",
                "The targets are the inputs",
                "Each place is scored on the token that follows it.",
            ),
            slip(
                Row(tuple(tokens[start - 1 : start + 2])),
                "wrong-sign",
                "The shift goes the wrong way",
                "Those tokens come before the inputs. A model predicts what comes after.",
            ),
        ),
    )


@kind("bigram-chance", "A bigram by counting", TOPIC)
def bigram_chance(rng: Random) -> Question:
    text = rng.choices(range(1, 4), k=10)
    first, second = text[:2]
    followers = [after for before, after in pairwise(text) if before == first]
    hits = followers.count(second)
    return Question(
        f"A bigram model is counted from the text {text}. After token {first}, what probability "
        f"does it give to token {second}?",
        Number(hits / len(followers)),
        lines(
            f"The tokens that follow a {first} are {followers}.",
            f"  {hits} / {len(followers)} = {num(hits / len(followers))}",
        ),
        (
            slip(
                hits / (len(text) - 1),
                "global-sum",
                "One total for the whole table",
                "Each row of counts is a distribution of its own. Divide by that row's total.",
            ),
            slip(
                text.count(second) / len(text),
                "context-lost",
                "The token before is not used",
                "That is how common the token is anywhere. Count only what follows the given one.",
            ),
        ),
    )

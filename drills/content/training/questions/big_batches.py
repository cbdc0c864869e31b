"""Clipping and accumulating gradients."""

from random import Random

from drills.questions.keys import Number
from drills.questions.posing import added, lines, num, row, term
from drills.questions.question import Question, kind
from drills.questions.slips import slip

TOPIC = "training"
# Three whole numbers, and the whole number that is their norm.
WHOLE_NORMS = [
    (1, 2, 2, 3),
    (2, 3, 6, 7),
    (1, 4, 8, 9),
    (4, 4, 7, 9),
    (2, 6, 9, 11),
    (3, 4, 12, 13),
]


@kind("global-norm", "One norm for all the gradients", TOPIC)
def global_norm(rng: Random) -> Question:
    *entries, norm = rng.choice(WHOLE_NORMS)
    a, b, c = (entry * rng.choice([1, -1]) for entry in rng.sample(entries, 3))
    return Question(
        f"W's gradient is {row([a, b])}, and b's is {row([c])}. What is the norm that "
        f"clipping measures?",
        Number(norm),
        lines(
            "Treat all the entries as one vector.", f"  √({added([a * a, b * b, c * c])}) = {norm}"
        ),
        (
            slip(
                (a * a + b * b) ** 0.5 + abs(c),
                "norms-added",
                "The arrays' norms are added",
                "Add the squares, and take one root at the end.",
            ),
            slip(
                norm**2, "no-square-root", "The root is missing", "That is the sum of the squares."
            ),
        ),
    )


@kind("clipped-entry", "An entry after clipping", TOPIC)
def clipped_entry(rng: Random) -> Question:
    *entries, norm = rng.choice(WHOLE_NORMS)
    entries, limit = rng.sample(entries, 3), rng.choice([2, 5, 10, 15])
    first, scale = entries[0], min(1, limit / norm)
    if norm > limit:
        wrong = slip(
            min(first, limit),
            "clipped-per-entry",
            "Each entry is clipped by itself",
            "The norm is over the limit, so every entry shrinks by one factor.",
        )
    else:
        wrong = slip(
            first * limit / norm,
            "always-rescaled",
            "Small gradients are scaled up",
            "The limit is a ceiling. Below it, nothing changes.",
        )
    return Question(
        f"The gradient {row(entries)} is clipped to a norm of at most {limit}. What is its "
        f"first entry then?",
        Number(first * scale),
        lines(
            f"The norm is {norm}. The factor is the limit over that, but never above 1.",
            f"  {first} × min(1, {limit} / {norm}) = {num(first * scale)}",
        ),
        (
            wrong,
            slip(
                first / norm,
                "missing-scale",
                "Clipped to 1, whatever the limit is",
                "Dividing by the norm gives a length of 1.",
            ),
        ),
    )


@kind("two-microbatches", "Joining two microbatches", TOPIC)
def two_microbatches(rng: Random) -> Question:
    few, (a, b) = rng.choice([10, 20, 30, 40]), rng.sample([-4, -2, 1, 3, 5, 8], 2)
    many = 100 - few
    total = few * a + many * b
    return Question(
        f"A microbatch of {few} tokens gives a weight the mean gradient {num(a)}. "
        f"Another, of {many} "
        f"tokens, gives it {num(b)}. What is the gradient of the mean loss over all the tokens?",
        Number(total / 100),
        lines(
            "Turn each mean back into a total, and divide once.",
            f"  ({few} × {term(a)} + {many} × {term(b)}) / 100 = {num(total / 100)}",
        ),
        (
            slip(
                (a + b) / 2,
                "mean-of-means",
                "Every microbatch counts the same",
                "It is the tokens that should count equally.",
            ),
            slip(
                total,
                "sum-not-mean",
                "That is the gradient of the total loss",
                "Divide by the number of tokens.",
            ),
        ),
    )

"""Weight decay and dropout."""

from random import Random

from drills.questions.keys import Number
from drills.questions.posing import lines, num
from drills.questions.question import Question, kind
from drills.questions.slips import slip

TOPIC = "training"


@kind("decayed-weight", "One step of weight decay", TOPIC)
def decayed_weight(rng: Random) -> Question:
    weight, rate, decay = (
        rng.choice([-8, -4, 5, 10]),
        rng.choice([0.1, 0.2]),
        rng.choice([0.5, 0.8, 2]),
    )
    new = round(weight * (1 - rate * decay), 9)
    return Question(
        f"A weight is {num(weight)}, and its gradient has always been zero. AdamW has a learning "
        f"rate of {rate} and a weight decay of {decay}. What is the weight after one more step?",
        Number(new),
        lines(
            "Adam's own step is 0, which leaves the decay.",
            f"  {num(weight)} × (1 − {rate} × {decay}) = {num(new)}",
        ),
        (
            slip(
                round(weight * (1 - decay), 9),
                "missing-learning-rate",
                "The decay is not multiplied by the learning rate",
                "The share that goes is the product of the two.",
            ),
            slip(
                weight,
                "no-decay",
                "The weight does not decay",
                "Decay acts whether or not there is a gradient.",
            ),
        ),
    )


@kind("dropout-survivor", "What dropout does to a survivor", TOPIC)
def dropout_survivor(rng: Random) -> Question:
    p, value = rng.choice([0.2, 0.25, 0.4, 0.75]), rng.choice([3, 6, 9, 12])
    return Question(
        f"In training, dropout has p = {p}. An entry is {value}, and is not dropped. What "
        f"does it become?",
        Number(value / (1 - p)),
        lines(
            "Divide by the chance of surviving, so that the average is unchanged.",
            f"  {value} / (1 − {p}) = {num(value / (1 - p))}",
        ),
        (
            slip(
                value,
                "not-rescaled",
                "The survivors are not scaled up",
                "They must make up for the entries that were dropped.",
            ),
            slip(
                value / p,
                "keeps-with-p",
                "p is used as the chance to keep",
                "p is the chance to drop.",
            ),
            slip(
                value * (1 - p),
                "wrong-rescaling",
                "The survivors are scaled down",
                "Dropping has lowered the average already.",
            ),
        ),
    )


@kind("all-survive", "Getting past every dropout", TOPIC)
def all_survive(rng: Random) -> Question:
    count, p = rng.randint(2, 4), rng.choice([0.1, 0.2, 0.3, 0.4])
    return Question(
        f"A prediction relies on {count} hidden units together. Dropout has p = {p}. What is the "
        "chance that none of them is dropped in a training step?",
        Number((1 - p) ** count),
        lines(
            "Each unit survives independently, so the chances multiply.",
            f"  (1 − {p})^{count} = {num((1 - p) ** count)}",
        ),
        (
            slip(
                1 - p,
                "shared-mask",
                "One draw decides for all",
                "Each entry has a draw of its own.",
            ),
            slip(
                p**count,
                "keeps-with-p",
                "p is used as the chance to keep",
                "That is the chance that all are dropped.",
            ),
        ),
    )

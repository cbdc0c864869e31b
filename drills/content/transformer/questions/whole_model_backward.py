"""Backward through turns and skips, and pretraining."""

import math
from random import Random

from drills.questions.keys import Count, Number
from drills.questions.posing import lines, num, row, term
from drills.questions.question import Question, kind
from drills.questions.slips import slip

TOPIC = "transformer"


@kind("turned-back", "Backward through a turn", TOPIC)
def turned_back(rng: Random) -> Question:
    cos, sin = rng.choice([(0.6, 0.8), (0.8, 0.6), (0.28, 0.96), (0.96, 0.28)])
    g, h = rng.sample([-5, -3, 2, 4, 10], 2)
    return Question(
        f"RoPE turned a pair anticlockwise, by an angle whose cosine is {cos} and whose sine is "
        f"{sin}. The gradient {row([g, h])} arrives. What is the gradient of the pair's first "
        "entry?",
        Number(round(g * cos + h * sin, 6)),
        lines(
            "Turn the gradient back, by the opposite angle.",
            f"  {num(g)} × {cos} + {term(h)} × {sin} = {num(g * cos + h * sin)}",
        ),
        (
            slip(
                round(g * cos - h * sin, 6),
                "turned-the-same-way",
                "The gradient is turned forward, not back",
                "Going back, the sine changes its sign.",
            ),
            slip(
                g,
                "not-turned-back",
                "The gradient is not turned back",
                "That is the gradient of the turned entry.",
            ),
        ),
    )


@kind("skip-gradient", "A gradient through two skips", TOPIC)
def skip_gradient(rng: Random) -> Question:
    d_out, (a, b) = rng.randint(2, 6), rng.sample([-0.5, 0.2, 0.5, 2, 3], 2)
    dx = d_out * (1 + a) * (1 + b)
    return Question(
        "A number goes through two layers of the form x + branch(x). The branches have the "
        f"slopes {num(a)} and {num(b)}. The output's gradient is {d_out}. What is the input's?",
        Number(dx),
        lines(
            "Each layer has two routes, and the skip's slope is 1.",
            f"  {d_out} × (1 + {term(a)}) × (1 + {term(b)}) = {num(dx)}",
        ),
        (
            slip(
                d_out * a * b,
                "share-overwritten",
                "A value used twice keeps only one share",
                "That is the route through both branches. The skips carry a share too.",
            ),
            slip(
                d_out * (1 + a * b),
                "one-skip-for-two",
                "One skip is put round both layers",
                "Each layer has a skip of its own.",
            ),
        ),
    )


@kind("directional-check", "Checking along a direction", TOPIC)
def directional_check(rng: Random) -> Question:
    a, b = rng.sample([-4, -2, 3, 5, 7], 2)
    u, v = rng.sample([-1, 0.5, 2, 3], 2)
    slope = a * u + b * v
    return Question(
        f"Your backward pass gives the gradient {row([a, b])}. You nudge the weights along the "
        f"direction {row([u, v])}, as it stands. If the gradient is right, what slope does the "
        "central difference measure?",
        Number(slope),
        lines(
            "Each weight adds its gradient times its own move.",
            f"  {num(a)} × {term(u)} + {term(b)} × {term(v)} = {num(slope)}",
        ),
        (
            slip(
                a + b,
                "missing-weights",
                "The terms are not weighted",
                "The weights move by different amounts.",
            ),
            slip(
                -slope,
                "wrong-sign",
                "A sign is flipped",
                "The check moves along the direction, and not downhill.",
            ),
        ),
    )


@kind("weighted-logit-gradient", "The gradient of a weighted token", TOPIC)
def weighted_logit_gradient(rng: Random) -> Question:
    p, weight = rng.choice([0.1, 0.2, 0.3, 0.6, 0.8]), rng.choice([-2, -0.5, 0.25, 0.5, 3])
    return Question(
        f"A token's target has the probability {p}, and its weight in the loss is "
        f"{num(weight)}. What is the gradient of the target's logit?",
        Number(weight * (p - 1)),
        lines(
            "Take softmax minus one-hot, and multiply by the weight.",
            f"  {num(weight)} × ({p} − 1) = {num(weight * (p - 1))}",
        ),
        (
            slip(
                p - 1,
                "missing-weights",
                "The terms are not weighted",
                "The weight multiplies the gradient as well as the loss.",
            ),
            slip(
                weight * (1 - p),
                "wrong-sign",
                "A step uphill",
                "With a positive weight, a higher logit for the target lowers the loss.",
            ),
            slip(
                weight * p,
                "missing-term",
                "A term is missing",
                "The target's own entry has the one-hot taken off.",
            ),
        ),
    )


@kind("bits-from-nats", "Bits per byte", TOPIC)
def bits_from_nats(rng: Random) -> Question:
    tokens, loss = rng.choice([100, 200, 300]), rng.choice([1.5, 2.1, 2.8, 3.5])
    size = tokens * rng.randint(3, 5)
    nats = loss * tokens / size
    return Question(
        f"A model predicts {tokens} tokens, with a mean loss of {loss} nats. They spell {size} "
        "bytes. How many bits per byte is that?",
        Number(nats / math.log(2)),
        lines(
            "Find the total, share it over the bytes, and change the unit.",
            f"  {tokens} × {loss} / {size} / ln 2 = {num(nats / math.log(2))}",
        ),
        (
            slip(nats, "log-base", "The wrong logarithm", "That is in nats. One bit is ln 2 nats."),
            slip(
                nats * math.log(2),
                "conversion-inverted",
                "The conversion goes the wrong way",
                "A bit is the smaller unit, so there are more of them.",
            ),
            slip(
                loss / math.log(2),
                "per-token",
                "Divided by the tokens, not the bytes",
                "That is bits per token.",
            ),
        ),
    )


@kind("tokens-trained-on", "Predictions in a run", TOPIC)
def tokens_trained_on(rng: Random) -> Question:
    steps, windows = rng.choice([20, 30, 50]), rng.choice([4, 6, 8])
    length = rng.choice([10, 16, 24])
    return Question(
        f"You pretrain for {steps} steps. At each, get_batch gives inputs and targets of shape "
        f"({windows}, {length}). How many predictions are scored in all?",
        Count(steps * windows * length),
        lines(
            "The targets are shifted already, so every position has one.",
            f"  {steps} × {windows} × {length} = {steps * windows * length}",
        ),
        (
            slip(
                Count(steps * windows),
                "last-token-only",
                "One prediction is counted for each window",
                "Under a causal mask, every position predicts its own next token.",
            ),
            slip(
                Count(steps * windows * (length - 1)),
                "off-by-one",
                "The last position is left out",
                "get_batch reads one token further, so the last input has a target too.",
            ),
        ),
    )

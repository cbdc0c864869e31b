"""Reward models."""

import math
from random import Random

from drills.questions.calculator import sigmoid
from drills.questions.keys import Count, Number
from drills.questions.posing import lines, num, row, sigmoid_step
from drills.questions.question import Question, kind
from drills.questions.slips import slip

TOPIC = "preferences"


@kind("last-real-token", "Where the reward is read", TOPIC)
def last_real_token(rng: Random) -> Question:
    left, real, right = rng.randint(2, 3), rng.randint(2, 5), rng.randint(1, 3)
    mask, last = [0] * left + [1] * real + [0] * right, left + real - 1
    return Question(
        f"A row's mask is {row(mask)}, with ones for the real tokens. Counting from zero, at what "
        "index does a reward model read its score?",
        Count(last),
        lines(
            "Only the last real token has seen everything. Step back from the right edge.",
            f"  {len(mask)} − 1 − {right} = {last}",
        ),
        (
            slip(
                Count(real - 1),
                "right-padding-assumed",
                "The real tokens are counted",
                "That finds the last one only when there is no padding on the left.",
            ),
            slip(
                Count(len(mask) - 1),
                "mask-ignored",
                "The last place is read, padding or not",
                "That place holds padding.",
            ),
        ),
    )


@kind("reward-push", "The gradient of a reward", TOPIC)
def reward_push(rng: Random) -> Question:
    (chosen, rejected), pairs = rng.sample(range(1, 5), 2), rng.choice([2, 4, 5])
    p = sigmoid(chosen - rejected)
    slope = (p - 1) / pairs
    return Question(
        f"In a batch of {pairs} pairs, one has a chosen reward of {chosen} and a rejected reward "
        f"of {rejected}. What is the mean loss's gradient at that chosen reward?",
        Number(slope),
        lines(
            "Take the sigmoid of the gap. The slope is p − 1, shared among the pairs.",
            sigmoid_step(chosen - rejected),
            f"  ({num(p)} − 1) / {pairs} = {num(slope)}",
        ),
        (
            slip(
                p - 1,
                "sum-not-mean",
                "That is the gradient of the sum",
                "The loss is a mean, so each pair has only its share in it.",
            ),
            slip(
                -slope,
                "wrong-sign",
                "That is the rejected reward's gradient",
                "A higher chosen reward lowers the loss, so its gradient is negative.",
            ),
        ),
    )


@kind("settled-gap", "Where a gap settles", TOPIC)
def settled_gap(rng: Random) -> Question:
    first, second = rng.randint(7, 19), rng.randint(2, 5)
    gap = math.log(first / second)
    return Question(
        f"Of the people who compare two answers, {first} choose the first and {second} choose the "
        "second. At the lowest loss, by how much does the first one's reward lead?",
        Number(gap),
        lines(
            "The sigmoid of the gap must match the vote, so the gap is the log of the odds.",
            f"  ln({first} / {second}) = {num(gap)}",
        ),
        (
            slip(
                first / (first + second),
                "probability-for-score",
                "That is the chance, and not the gap",
                "The gap is the number whose sigmoid is that chance.",
            ),
            slip(
                first / second,
                "missing-log",
                "The logarithm is missing",
                "Those are the odds. The sigmoid undoes their logarithm.",
            ),
        ),
    )

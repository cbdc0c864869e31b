"""Odds, logit and sigmoid."""

import math
from random import Random

from drills.questions.calculator import logit, sigmoid, softmax
from drills.questions.keys import Number
from drills.questions.posing import lines, num, row, sigmoid_step, term
from drills.questions.question import Question, kind
from drills.questions.slips import base_ten, slip


@kind("probability-from-odds", "From odds to a probability", "sigmoid")
def probability_from_odds(rng: Random) -> Question:
    wins, losses = rng.sample(range(1, 10), 2)
    p = wins / (wins + losses)
    return Question(
        f"The odds in favour of an event are {wins} to {losses}. What is its probability?",
        Number(p),
        lines(
            f"For every {wins} in which it happens, there are {losses} in which it does not.",
            f"  {wins} / ({wins} + {losses}) = {num(p)}",
        ),
        (
            slip(
                wins / losses,
                "odds-not-probability",
                "Those are still the odds",
                "Odds compare yes with no. A probability compares yes with yes and no together.",
            ),
            slip(
                1 - p,
                "complement",
                "That is the chance that it does not happen",
                "In odds in favour, the first number counts the times that it happens.",
            ),
        ),
    )


@kind("logit-by-hand", "The logit of a probability", "sigmoid")
def logit_by_hand(rng: Random) -> Question:
    p = rng.choice([share for share in range(2, 99) if abs(share - 50) > 4]) / 100
    odds, score = p / (1 - p), logit(p)
    return Question(
        f"What is the logit of the probability {p}?",
        Number(score),
        lines(
            "Form the odds, then take their natural log.",
            f"  {p} / {num(1 - p)} = {num(odds)}",
            f"  ln {num(odds)} = {num(score)}",
        ),
        (
            base_ten(score),
            slip(
                -score,
                "wrong-sign",
                "The odds are upside down",
                "Odds are p / (1 − p). The logit is positive when p is above one half.",
            ),
            slip(odds, "missing-term", "Those are the odds", "The logit is the log of the odds."),
            slip(
                math.log(p),
                "missing-term",
                "The log of p alone",
                "The logit is ln p − ln(1 − p): it weighs yes against no.",
            ),
        ),
    )


@kind("sigmoid-by-hand", "The sigmoid of a score", "sigmoid")
def sigmoid_by_hand(rng: Random) -> Question:
    x = rng.choice([-1, 1]) * rng.randint(3, 30) / 10
    return Question(
        f"What is the sigmoid of {num(x)}?",
        Number(sigmoid(x)),
        lines("σ(x) is 1 / (1 + exp(−x)).", sigmoid_step(x)),
        (
            slip(
                sigmoid(-x),
                "wrong-sign",
                "The exponent has the wrong sign",
                "The exponent is −x. As a check, a positive score gives more than one half.",
            ),
            slip(
                math.exp(x),
                "missing-term",
                "The 1 in the denominator is missing",
                "eˣ is the odds. Adding 1 underneath is what keeps the result below 1.",
            ),
        ),
    )


@kind("two-class-softmax", "Two classes, one sigmoid", "sigmoid")
def two_class_softmax(rng: Random) -> Question:
    first, second = (half / 2 for half in rng.sample(range(-4, 8), 2))
    own, other = sigmoid(first), sigmoid(second)
    return Question(
        f"Two classes have the scores {row([first, second])}. Using a single sigmoid, "
        "what probability does softmax give to the first?",
        Number(softmax([first, second])[0]),
        lines(
            "Softmax over two classes is the sigmoid of their difference.",
            f"  {num(first)} − {term(second)} = {num(first - second)}",
            sigmoid_step(first - second),
        ),
        (
            slip(
                own,
                "sigmoid-per-class",
                "The other class was ignored",
                "The sigmoid of one score sets it against 0. Softmax sets it against its rival.",
            ),
            slip(
                own / (own + other),
                "sigmoid-per-class",
                "Two sigmoids, rescaled",
                "Softmax normalises exponentials, not sigmoids. Start from the gap in scores.",
            ),
            slip(
                sigmoid(second - first),
                "wrong-sign",
                "The difference is reversed",
                "Take the class's own score minus the other's.",
            ),
        ),
    )

"""Working in log space."""

import math
from random import Random

from drills.questions.calculator import log_softmax, logsumexp, softmax
from drills.questions.keys import Count, Number
from drills.questions.posing import lines, logsumexp_steps, num, row
from drills.questions.question import Question, kind
from drills.questions.slips import base_ten, no_log, overflowed, slip


@kind("logsumexp-by-hand", "A log-sum-exp", "log-space")
def logsumexp_by_hand(rng: Random) -> Question:
    scores = [half / 2 for half in rng.sample(range(-2, 8), 3)]
    total, peak = logsumexp(scores), max(scores)
    return Question(
        f"What is logsumexp({row(scores)})?",
        Number(total),
        lines("Take the maximum out, and add it back after the log.", *logsumexp_steps(scores)),
        (
            slip(
                total - peak,
                "missing-term",
                "The maximum was not added back",
                "In softmax the shift cancels. Here nothing cancels it, so it must be restored.",
            ),
            slip(
                sum(scores),
                "log-of-sum",
                "The log does not undo each exp",
                "The sum stands between them: ln(a + b) is not ln a + ln b.",
            ),
            slip(
                peak,
                "missing-term",
                "That is only the maximum",
                "The other scores add a little: up to ln C, when all are equal.",
            ),
            base_ten(total - peak, plus=peak),
        ),
    )


@kind("log-softmax-entry", "One entry of a log-softmax", "log-space")
def log_softmax_entry(rng: Random) -> Question:
    peak, halves = rng.choice([800, 1000, 2500]), rng.sample(range(1, 8), 2)
    shifted = rng.sample([0, -halves[0] / 2, -halves[1] / 2], 3)
    index = rng.randrange(3)
    scores, entry = [peak + each for each in shifted], log_softmax(shifted)[index]
    return Question(
        f"The scores are {row(scores)}. What is the log-softmax of the score {num(scores[index])}?",
        Number(entry),
        lines(
            f"A shift changes nothing, so subtract {peak} and work with {row(shifted)}.",
            *logsumexp_steps(shifted),
            f"  {num(shifted[index])} − {num(logsumexp(shifted))} = {num(entry)}",
        ),
        (
            slip(
                shifted[index],
                "missing-term",
                "Shifted, but not normalised",
                "After the shift, also subtract the log of the sum of the exponentials.",
            ),
            slip(
                -entry,
                "wrong-sign",
                "A log-probability is never positive",
                "It is the score minus the log-sum-exp, in that order.",
            ),
            no_log(softmax(shifted)[index]),
            base_ten(entry),
            overflowed(),
        ),
    )


@kind("add-in-log-space", "Adding probabilities in log space", "log-space")
def add_in_log_space(rng: Random) -> Question:
    logs = [-tenths / 10 for tenths in rng.sample(range(10, 36), 2)]
    total = logsumexp(logs)
    return Question(
        f"Two tokens have the log-probabilities {row(logs)}. What is the log of the probability "
        "that one or the other is chosen?",
        Number(total),
        lines("The probabilities add, so their logs take a log-sum-exp.", *logsumexp_steps(logs)),
        (
            slip(
                sum(logs),
                "log-of-sum",
                "Adding logs multiplies",
                "That is the log of the product. One or the other needs the sum.",
            ),
            no_log(math.exp(total)),
            base_ten(total),
        ),
    )


@kind("far-log-probability", "A log-probability far below the rest", "log-space")
def far_log_probability(rng: Random) -> Question:
    high, low = 10 * rng.randint(1, 40), -100 * rng.randint(8, 30)
    return Question(
        f"The scores are {row([high, low])}. To the nearest whole number, what is the true "
        "log-softmax of the second?",
        Count(round(log_softmax([high, low])[1])),
        lines(
            f"The second term of the sum is too small to matter, so the log-sum-exp is {high}.",
            f"  {num(low)} − {high} = {num(low - high)}",
        ),
        (
            slip(
                -math.inf,
                "log-of-softmax",
                "The probability was formed first",
                "The probability underflows to 0, but its log is an ordinary number. "
                "Subtract the log-sum-exp from the score.",
            ),
            slip(
                Count(low),
                "missing-term",
                "That is the raw score",
                "A score becomes a log-probability when the log-sum-exp is subtracted.",
            ),
        ),
    )

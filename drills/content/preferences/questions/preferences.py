"""Log-probabilities of whole answers, and the DPO loss."""

import math
from random import Random

from drills.questions.calculator import sigmoid, surprise
from drills.questions.keys import Number
from drills.questions.posing import added, lines, num, probabilities, row, sigmoid_step, term
from drills.questions.question import Question, Slip, kind
from drills.questions.slips import base_ten, lost_minus, no_log, slip


def _swapped(answer: float) -> Slip:
    advice = "The margin is the chosen answer's gain minus the rejected answer's gain."
    return slip(answer, "swapped-arguments", "Chosen and rejected changed places", advice)


def _no_beta(answer: float) -> Slip:
    advice = "β multiplies the difference of the gains, before the sigmoid sees it."
    return slip(answer, "missing-beta", "β was left out", advice)


@kind("answer-log-probability", "The log-probability of an answer", "log-space")
def answer_log_probability(rng: Random) -> Question:
    p = probabilities(rng, 3)
    logs = [-surprise(each) for each in p]
    total = sum(logs)
    return Question(
        f"An answer has three tokens. In turn, the model gave them the probabilities {row(p)}. "
        "What is the natural log of the whole answer's probability?",
        Number(total),
        lines(
            "The probabilities multiply, so their logs add.",
            f"  ln({row(p)}) = {row(logs)}",
            f"  {added(logs)} = {num(total)}",
        ),
        (
            slip(
                total / 3,
                "mean-not-sum",
                "A mean where the sum belongs",
                "A loss is averaged, but the whole answer needs every token: add the logs.",
            ),
            slip(
                -total,
                "wrong-sign",
                "A log-probability is never positive",
                "With the minus sign in front it would be a loss.",
            ),
            no_log(math.prod(p)),
            base_ten(total),
        ),
    )


@kind("preference-margin", "The margin of a preference", "preferences")
def preference_margin(rng: Random) -> Question:
    chosen, old_chosen, rejected, old_rejected = rng.sample(range(-20, -7), 4)
    beta = rng.choice([0.1, 0.2, 0.5])
    gain, other = chosen - old_chosen, rejected - old_rejected
    margin = beta * (gain - other)
    return Question(
        f"The model gives the chosen answer the log-probability {num(chosen)}, and the rejected "
        f"one {num(rejected)}. The reference model gives them {num(old_chosen)} and "
        f"{num(old_rejected)}. With β = {beta}, what number goes into DPO's sigmoid?",
        Number(margin),
        lines(
            "Find each answer's gain over the reference, then scale their difference by β.",
            f"  chosen    {num(chosen)} − {term(old_chosen)} = {num(gain)}",
            f"  rejected  {num(rejected)} − {term(old_rejected)} = {num(other)}",
            f"  {beta} × ({num(gain)} − {term(other)}) = {num(margin)}",
        ),
        (
            _swapped(-margin),
            _no_beta(gain - other),
            slip(
                beta * (gain - rejected - old_rejected),
                "wrong-sign",
                "A bracket was lost",
                "The reference's rejected term stands behind two minus signs, so it is added.",
            ),
            slip(
                beta * (chosen - rejected),
                "missing-term",
                "The reference was left out",
                "DPO rewards how far each answer has moved from the reference, not its level.",
            ),
        ),
    )


@kind("preference-loss", "The DPO loss of one pair", "preferences")
def preference_loss(rng: Random) -> Question:
    gain, other = rng.sample(range(-4, 5), 2)
    beta = rng.choice([0.1, 0.2, 0.25, 0.5])
    margin = beta * (gain - other)
    loss = surprise(sigmoid(margin))
    return Question(
        f"Compared with the reference, the chosen answer's log-probability has changed by "
        f"{num(gain)} and the rejected answer's by {num(other)}. "
        f"With β = {beta}, what is the DPO loss, in nats?",
        Number(loss),
        lines(
            "The loss is −ln σ(margin).",
            f"  {beta} × ({num(gain)} − {term(other)}) = {num(margin)}",
            sigmoid_step(margin),
            f"  −ln {num(sigmoid(margin))} = {num(loss)}",
        ),
        (
            _swapped(surprise(sigmoid(-margin))),
            _no_beta(surprise(sigmoid(gain - other))),
            no_log(sigmoid(margin)),
            lost_minus(loss),
            base_ten(loss),
        ),
    )

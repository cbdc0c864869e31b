"""The logistic cost."""

from random import Random

from drills.questions.calculator import cross_entropy, cross_entropy_logits, sigmoid, surprise
from drills.questions.keys import Number
from drills.questions.posing import added, lines, num, probabilities, row, sigmoid_step
from drills.questions.question import Question, Slip, kind
from drills.questions.slips import base_ten, lost_minus, no_log, slip, summed


def _given_to_truth(p: float, label: int) -> float:
    return p if label else 1 - p


def _cost_step(p: float, label: int) -> str:
    log = f"−ln {num(p)}" if label else f"−ln(1 − {num(p)})"
    return f"  y = {label}:  {log} = {num(surprise(_given_to_truth(p, label)))}"


def _other_label(answer: float) -> Slip:
    advice = "p is the probability of label 1. Label 1 costs −ln p, and label 0 costs −ln(1 − p)."
    return slip(answer, "complement", "Scored against the other label", advice)


def _no_second_term(answer: float) -> Slip:
    advice = "An example labelled 0 costs −ln(1 − p). Without that term it would teach nothing."
    return slip(answer, "missing-term", "The (1 − y) term is missing", advice)


@kind("logistic-cost", "The cost of one yes-or-no example", "cross-entropy")
def logistic_cost(rng: Random) -> Question:
    p, label = rng.randint(3, 97) / 100, rng.choice([0, 0, 1])
    cost = cross_entropy([1 - p, p], [1 - label, label])
    return Question(
        f"A model gives label 1 the probability {p}. The true label is {label}. "
        "What is the binary cross entropy, in nats?",
        Number(cost),
        lines("The label switches one term on and the other off.", _cost_step(p, label)),
        (
            _other_label(surprise(_given_to_truth(p, 1 - label))),
            lost_minus(cost),
            base_ten(cost),
            *([] if label else [_no_second_term(0)]),
        ),
    )


@kind("binary-batch-cost", "The cost of a yes-or-no batch", "cross-entropy")
def binary_batch_cost(rng: Random) -> Question:
    p, labels = probabilities(rng, 2), rng.sample([0, 1], 2)
    truths = list(map(_given_to_truth, p, labels, strict=False))
    cost = surprise(*truths)
    return Question(
        f"The predicted probabilities of label 1 are {row(p)}, and the labels are {row(labels)}. "
        "What is the batch's binary cross entropy, in nats?",
        Number(cost),
        lines(
            "Charge each example for the label it really has, then take the mean.",
            *map(_cost_step, p, labels, strict=False),
            f"  ({added(map(surprise, truths))}) / 2 = {num(cost)}",
        ),
        (
            summed(2 * cost),
            _no_second_term(surprise(p[labels.index(1)]) / 2),
            _other_label(surprise(*p)),
            base_ten(cost),
            lost_minus(cost),
        ),
    )


@kind("cost-from-score", "The logistic cost of a raw score", "cross-entropy")
def cost_from_score(rng: Random) -> Question:
    score, label = rng.choice([-1, 1]) * rng.randint(4, 30) / 10, rng.randrange(2)
    p, cost = sigmoid(score), cross_entropy_logits([0, score], label)
    return Question(
        f"A model's raw score (its logit) is {num(score)}, and the true label is {label}. "
        "What is the binary cross entropy, in nats?",
        Number(cost),
        lines(
            "The sigmoid turns the score into the probability of label 1.",
            sigmoid_step(score),
            _cost_step(p, label),
        ),
        (
            _other_label(cross_entropy_logits([0, score], 1 - label)),
            no_log(_given_to_truth(p, label)),
            base_ten(cost),
            lost_minus(cost),
        ),
    )

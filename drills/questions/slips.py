"""Slips that many kinds share. Their codes are the drills' codes, so that repeats line up."""

import math

from drills.core.verdict import Finding
from drills.questions.keys import Key, Number
from drills.questions.question import Slip


def slip(answer: Key | float, code: str, title: str, advice: str) -> Slip:
    return Slip(answer if isinstance(answer, Key) else Number(answer), Finding(code, title, advice))


def base_ten(nats: float, plus: float = 0) -> Slip:
    """`plus` is the part of the answer that never passes through the logarithm."""
    advice = "A calculator's log key is base 10. Every log here is natural: use the ln key."
    return slip(nats / math.log(10) + plus, "log-base", "Logarithm to base 10", advice)


def base_two(nats: float) -> Slip:
    advice = "Base 2 measures in bits. Nats come from the natural logarithm, ln."
    return slip(nats / math.log(2), "log-base", "Logarithm to base 2", advice)


def lost_minus(loss: float) -> Slip:
    advice = "The log of a probability is negative. The minus sign in front makes it a cost."
    return slip(-loss, "wrong-sign", "The minus sign is lost", advice)


def loss_slips(loss: float) -> tuple[Slip, ...]:
    """What can go wrong in any −ln p."""
    return lost_minus(loss), base_ten(loss), base_two(loss)


def summed(total: float) -> Slip:
    advice = "That is the total. Divide by how many there are, or it grows with the batch."
    return slip(total, "sum-not-mean", "A sum where the mean belongs", advice)


def overflowed(answer: float = math.nan) -> Slip:
    advice = "Only the naive route leaves the range of a float. Subtract the largest score first."
    return slip(answer, "no-shift", "Exponentials taken without a shift", advice)


def unnormalised(answer: float, code: str = "not-normalised") -> Slip:
    advice = "Probabilities must sum to 1, so each term is divided by the total of all the terms."
    return slip(answer, code, "Not divided by the total", advice)


def no_log(answer: float) -> Slip:
    advice = "That is still a probability. One step is left: its logarithm."
    return slip(answer, "missing-log", "The logarithm is missing", advice)


def no_exp(answer: float) -> Slip:
    advice = "That is still a logarithm. Undo it with eˣ."
    return slip(answer, "missing-exp", "The exponential is missing", advice)


def read_favourite(answer: float) -> Slip:
    advice = "The loss reads the class that the label marks, not the model's favourite."
    return slip(answer, "wrong-index", "The predicted class was read", advice)


def averaged_classes(answer: float) -> Slip:
    advice = "Classes are summed, not averaged. Only the examples of a batch are averaged."
    return slip(answer, "mean-over-classes", "Averaged over the classes", advice)


def averaged_first(answer: float) -> Slip:
    advice = "Take each log first. Averaging the probabilities lets a good one hide a very bad one."
    return slip(answer, "mean-before-log", "Averaged before the logarithm", advice)


def counted_from_one(answer: Key) -> Slip:
    return slip(answer, "off-by-one", "Counted from 1", "Indices start at 0, as in NumPy.")


def chain_broken(answer: Key | float) -> Slip:
    advice = "That is a local slope. Multiply it by the gradient that arrives from the output."
    title = "A slope is not multiplied by the gradient from above"
    return slip(answer, "chain-broken", title, advice)

"""Soft targets."""

import math
from random import Random

from drills.questions.calculator import sigmoid
from drills.questions.keys import Number
from drills.questions.posing import distribution, lines, num, row, sigmoid_step
from drills.questions.question import Question, Slip, kind
from drills.questions.slips import slip

TOPIC = "fine-tuning"


def no_square(answer: float) -> Slip:
    advice = "The loss is the divergence times the temperature squared."
    return slip(answer, "missing-scale", "The factor T² is left out", advice)


@kind("softened-teacher", "A teacher's second thought", TOPIC)
def softened_teacher(rng: Random) -> Question:
    low, gap, temperature = rng.randint(0, 3), rng.randint(3, 6), rng.choice([2, 4, 5])
    return Question(
        f"A teacher's logits for two tokens are {row([low + gap, low])}. At a temperature of "
        f"{temperature}, what probability does it give the second?",
        Number(sigmoid(-gap / temperature)),
        lines(
            "Divide the logits by the temperature. A softmax of two is the sigmoid of their gap.",
            f"  ({low} − {low + gap}) / {temperature} = {num(-gap / temperature)}",
            sigmoid_step(-gap / temperature),
        ),
        (
            slip(
                sigmoid(-gap),
                "wrong-temperature",
                "The temperature is ignored",
                "Divide the logits by it before the softmax.",
            ),
            slip(
                sigmoid(gap / temperature),
                "wrong-index",
                "That is the first token's probability",
                "Softening narrows the gap, but the lower logit is still the less likely.",
            ),
        ),
    )


@kind("distill-by-hand", "The distillation loss", TOPIC)
def distill_by_hand(rng: Random) -> Question:
    p, temperature = distribution(rng, 2, parts=10), rng.randint(2, 5)
    divergence = sum(share * math.log(share / 0.5) for share in p)
    loss = temperature**2 * divergence
    terms = " + ".join(f"{share} × ln({share} / 0.5)" for share in p)
    return Question(
        f"Softened at a temperature of {temperature}, a teacher gives {row(p)} and its student "
        "gives [0.5, 0.5]. What is the distillation loss of this row?",
        Number(loss),
        lines(
            "Take the divergence with the teacher as the weights, and multiply by T².",
            f"  {terms} = {num(divergence)}",
            f"  {temperature}² × {num(divergence)} = {num(loss)}",
        ),
        (
            no_square(divergence),
            slip(
                loss / 2,
                "mean-over-classes",
                "Averaged over the classes",
                "The terms of one row are summed. Only the rows of a batch are averaged.",
            ),
        ),
    )


@kind("soft-target-gradient", "The gradient from a teacher", TOPIC)
def soft_target_gradient(rng: Random) -> Question:
    (p, q), temperature = (share / 10 for share in rng.sample(range(1, 10), 2)), rng.randint(2, 5)
    slope = round(temperature * (q - p), 6)
    return Question(
        f"Softened at a temperature of {temperature}, a teacher gives a token {p} and its student "
        f"gives it {q}. For this row alone, what is the distillation loss's gradient at the "
        "student's logit for that token?",
        Number(slope),
        lines(
            "Start from q − p. The chain rule divides by T, and the loss multiplies by T².",
            f"  {temperature} × ({q} − {p}) = {num(slope)}",
        ),
        (
            no_square(slope / temperature**2),
            slip(
                slope * temperature,
                "inner-slope-missing",
                "The slope of the division by T is missing",
                "The logit is divided by T before the softmax, so its gradient is too.",
            ),
            slip(
                -slope,
                "wrong-sign",
                "The subtraction is the wrong way round",
                "It is the prediction minus the target, and the teacher is the target.",
            ),
        ),
    )

"""Adam and its schedule."""

import math
from random import Random

from drills.questions.keys import Number
from drills.questions.posing import lines, num, term
from drills.questions.question import Question, kind
from drills.questions.slips import slip

TOPIC = "training"


@kind("corrected-average", "Adam's bias correction", TOPIC)
def corrected_average(rng: Random) -> Question:
    beta, step, m = rng.choice([0.5, 0.8, 0.9]), rng.randint(2, 3), rng.choice([0.3, 0.6, 1.2, 2])
    filled = 1 - beta**step
    return Question(
        f"After step {step}, Adam's m is {m}, and β₁ is {beta}. What is the corrected average?",
        Number(m / filled),
        lines(
            "The gradients so far hold only a share of the average. Divide by that share.",
            f"  1 − {beta}^{step} = {num(filled)}",
            f"  {m} / {num(filled)} = {num(m / filled)}",
        ),
        (
            slip(
                m / (1 - beta),
                "correction-ignores-step",
                "The correction is the same at every step",
                "That is right at step 1. Raise β to the number of the step.",
            ),
            slip(
                m,
                "no-bias-correction",
                "The average is not corrected",
                "m started at 0, and some of that 0 is still in it.",
            ),
        ),
    )


@kind("adam-move", "How far Adam moves", TOPIC)
def adam_move(rng: Random) -> Question:
    m, root = rng.choice([-3, -1, 1.5, 2]), rng.choice([4, 5, 8, 10])
    rate = rng.choice([0.1, 0.2, 0.5])
    change = -rate * m / root
    return Question(
        f"Adam's corrected averages are m̂ = {num(m)} and v̂ = {root**2}, and the learning "
        f"rate is {rate}. "
        "Ignore eps. What is added to the weight?",
        Number(change),
        lines(
            "Divide m̂ by the root of v̂, and move against it.",
            f"  −{rate} × {term(m)} / √{root**2} = {num(change)}",
        ),
        (
            slip(
                change / root,
                "no-square-root",
                "Divided by v, not by its root",
                "v averages squares. Its root has the size of a gradient.",
            ),
            slip(-change, "wrong-sign", "A step uphill", "m̂ points to where the loss rises."),
            slip(
                -m / root,
                "missing-learning-rate",
                "The learning rate was left out",
                "The ratio says what share of the learning rate to move.",
            ),
        ),
    )


@kind("scheduled-rate", "The rate after the warm-up", TOPIC)
def scheduled_rate(rng: Random) -> Question:
    peak, warmup, fall = rng.choice([0.2, 0.4, 0.8]), rng.choice([100, 200]), rng.choice([300, 600])
    done = fall // 6 * rng.randint(2, 4)

    def rate(share: float) -> float:
        return round(peak * (1 + math.cos(math.pi * share)) / 2, 9)

    return Question(
        f"A rate warms up to {peak} at step {warmup}, then falls along a cosine to zero at step "
        f"{warmup + fall}. What is it at step {warmup + done}?",
        Number(rate(done / fall)),
        lines(
            f"The fall takes {fall} steps, and {done} of them are done.",
            f"  cos(π × {done} / {fall}) = {num(math.cos(math.pi * done / fall))}",
            f"  {peak} × (1 + {term(round(math.cos(math.pi * done / fall), 9))}) / 2 = "
            f"{num(rate(done / fall))}",
        ),
        (
            slip(
                rate((warmup + done) / (warmup + fall)),
                "warmup-not-subtracted",
                "The fall is measured from step 0",
                "It starts where the warm-up ends.",
            ),
            slip(
                2 * rate(done / fall),
                "missing-scale",
                "The cosine is not halved",
                "1 + cos runs from 2 to 0.",
            ),
        ),
    )

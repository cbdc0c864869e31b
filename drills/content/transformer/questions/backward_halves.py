"""Backward through attention and the gate."""

import math
from random import Random

from drills.questions.keys import Number
from drills.questions.posing import distribution, lines, num, row, term
from drills.questions.question import Question, kind
from drills.questions.slips import chain_broken, slip

TOPIC = "backpropagation"


@kind("value-gradient", "The gradient of a value", TOPIC)
def value_gradient(rng: Random) -> Question:
    top, bottom = distribution(rng, 2, 10), distribution(rng, 2, 10)
    first, second = rng.sample([-4, -2, 3, 5, 10], 2)
    answer = round(top[0] * first + bottom[0] * second, 6)
    return Question(
        f"Two queries have the attention weights {row(top)} and {row(bottom)}. The values are one "
        f"number wide, and the two outputs have the gradients {num(first)} and {num(second)}. "
        "What is the gradient of the first value?",
        Number(answer),
        lines(
            "Each query sends back its gradient, times the weight that it gave to this value.",
            f"  {top[0]} × {term(first)} + {bottom[0]} × {term(second)} = {num(answer)}",
        ),
        (
            slip(
                round(top[0] * first + top[1] * second, 6),
                "weights-transposed",
                "The weights are used the wrong way round",
                "A row belongs to a query. One value's weights are a column.",
            ),
        ),
    )


@kind("query-gradient", "The gradient of a query", TOPIC)
def query_gradient(rng: Random) -> Question:
    h, share = rng.choice([4, 16, 25]), rng.choice([0.2, 0.5, 2, 3])
    first, second = rng.sample(range(1, 10), 2)
    unscaled, root = share * (first - second), math.sqrt(h)
    return Question(
        f"A head is {h} wide. One query's two scores, after the division, have the gradients "
        f"{row([share, -share])}. The two keys begin with {first} and {second}. What is the "
        "gradient of the query's first entry?",
        Number(unscaled / root),
        lines(
            "Each score's gradient is multiplied by its key's entry, and divided by √h.",
            f"  ({share} × {first} − {share} × {second}) / √{h} = {num(unscaled / root)}",
        ),
        (
            slip(unscaled, "missing-scale", "Not divided by √h", "The division has a slope too."),
            slip(
                unscaled * root,
                "wrong-scale",
                "Scaled by the wrong amount",
                "A backward pass does not undo a step. Dividing by √h has a slope of 1 / √h.",
            ),
        ),
    )


@kind("gate-gradient", "Back through the gate", TOPIC)
def gate_gradient(rng: Random) -> Question:
    gate, slope = rng.choice([(0.31, 0.74), (1.76, 1.09), (-0.24, -0.09), (0.73, 0.93)])
    up, arriving = rng.sample([-3, -2, 2, 4, 5], 2)
    return Question(
        f"A unit of SwiGLU has gate = {num(gate)}, slope = {num(slope)} and up = {num(up)}. The "
        f"gradient of gate · up is {num(arriving)}. What is the gradient of its `x @ W_gate`?",
        Number(arriving * up * slope),
        lines(
            "Multiply by the other factor, and then by SiLU's slope.",
            f"  {num(arriving)} × {term(up)} × {term(slope)} = {num(arriving * up * slope)}",
        ),
        (
            slip(
                arriving * up,
                "inner-slope-missing",
                "The chain stops before the inner function",
                "That is the gradient of the gate. It must still go back through SiLU.",
            ),
            slip(
                arriving * slope,
                "other-factor-dropped",
                "A term of the product rule has lost its other factor",
                "The gate was multiplied by up, so its gradient is too.",
            ),
            chain_broken(up * slope),
        ),
    )

"""Quantisation and mixtures of experts."""

import math
from random import Random

from drills.questions.keys import Count, Number
from drills.questions.posing import lines, num, row
from drills.questions.question import Question, kind
from drills.questions.slips import slip

TOPIC = "inference"


@kind("quantised-entry", "Quantising a weight", TOPIC)
def quantised_entry(rng: Random) -> Question:
    bits, scale = rng.choice([4, 5, 6]), rng.choice([0.1, 0.2, 0.5])
    top = 2 ** (bits - 1) - 1
    q = rng.randint(3, top - 1)
    x = round((q - 0.2) * scale, 6)
    return Question(
        f"The row {row([x, -top * scale])} is quantised to {bits} bits. Which whole number "
        "stands for its first entry?",
        Count(q),
        lines(
            f"The largest magnitude becomes {top}.",
            f"  {num(top * scale)} / {top} = {scale}",
            f"  round({num(x)} / {scale}) = {q}",
        ),
        (
            slip(Count(q - 1), "truncated", "Cut towards 0, not rounded", "Take the nearest step."),
            slip(
                Count(top),
                "sign-ignored",
                "The largest value is taken for the largest magnitude",
                "The negative entry sets the scale.",
            ),
            slip(
                Count(round(x / (top * scale) * (2**bits - 1))),
                "sign-bit-forgotten",
                "No bit is left for the sign",
                "Half of the codes are for negative numbers.",
            ),
        ),
    )


@kind("integer-dot", "A product in integers", TOPIC)
def integer_dot(rng: Random) -> Question:
    a, b = rng.sample([20, 30, 50, 100], 2)
    c, d = rng.sample([3, 4, 5, 6], 2)
    s, t = rng.choice([0.1, 0.2]), rng.choice([0.05, 0.5])
    total = a * c + b * d
    return Question(
        f"A row of x is stored as {row([a, b])} with the scale {s}, and a column of W as "
        f"{row([c, d])} with the scale {t}. What output do they give?",
        Number(total * s * t),
        lines(
            "Add up the products in a wide integer, then apply both scales.",
            f"  {a} × {c} + {b} × {d} = {total}",
            f"  {total} × {s} × {t} = {num(total * s * t)}",
        ),
        (
            slip(
                ((total + 128) % 256 - 128) * s * t,
                "int8-wraps",
                "The products wrap round in int8",
                "The total needs a wider integer.",
            ),
            slip(
                total * t,
                "missing-scale",
                "The row's scale is left out",
                "Both sides were divided by a scale.",
            ),
            slip(
                total * s,
                "weight-scale-missing",
                "The column's scale is left out",
                "Both sides were divided by a scale.",
            ),
        ),
    )


@kind("weights-in-bytes", "The size of a quantised matrix", TOPIC)
def weights_in_bytes(rng: Random) -> Question:
    inputs, outputs = rng.choice([32, 48, 64]), rng.choice([10, 20, 40])
    bits = rng.choice([2, 4])
    packed = inputs * outputs * bits // 8
    return Question(
        f"A matrix of shape ({inputs}, {outputs}) is packed at {bits} bits a weight. Each "
        "column has a scale of four bytes. How many bytes is that in all?",
        Count(packed + 4 * outputs),
        lines(
            f"There are eight bits in a byte, and {outputs} columns.",
            f"  {inputs} × {outputs} × {bits} / 8 + 4 × {outputs} = {packed + 4 * outputs}",
        ),
        (
            slip(
                Count(packed),
                "missing-term",
                "The scales are left out",
                "The whole numbers mean nothing without them.",
            ),
            slip(
                Count(packed + 4 * inputs),
                "wrong-axis",
                "A scale is counted for each row",
                "A column belongs to one output.",
            ),
            slip(
                Count(8 * packed + 4 * outputs),
                "bits-for-bytes",
                "Bits are counted as bytes",
                "Eight bits make a byte.",
            ),
        ),
    )


@kind("chosen-gate", "An expert's gate", TOPIC)
def chosen_gate(rng: Random) -> Question:
    logits = rng.sample([-1, 0, 0.5, 1, 2, 3], 4)
    first, second, *_ = sorted(logits, reverse=True)
    gate = 1 / (1 + math.exp(second - first))
    return Question(
        f"A token's router logits are {row(logits)}. It chooses two experts, and their gates "
        "are rescaled. What is the larger gate?",
        Number(gate),
        lines(
            "The gates are the softmax of the chosen logits alone.",
            f"  exp({first}) / (exp({first}) + exp({second})) = {num(gate)}",
        ),
        (
            slip(
                math.exp(first) / sum(map(math.exp, logits)),
                "gates-not-rescaled",
                "The gates keep their softmax probabilities",
                "The chosen ones are rescaled to sum to 1.",
            ),
            slip(
                0.5,
                "equal-gates",
                "The chosen experts count equally",
                "The router's favourite counts for more.",
            ),
        ),
    )


@kind("active-weights", "The weights that a token meets", TOPIC)
def active_weights(rng: Random) -> Question:
    D, F = rng.choice([4, 5, 10]), rng.choice([10, 20])
    E, k = rng.choice([6, 8, 16]), rng.choice([2, 4])
    expert = 3 * D * F
    return Question(
        f"A layer of width {D} has {E} SwiGLU experts, each of hidden width {F}. A token "
        f"chooses {k}. How many weights does it meet, counting the router's?",
        Count(k * expert + D * E),
        lines(
            "An expert has three matrices. The router scores every expert.",
            f"  {k} × 3 × {D} × {F} + {D} × {E} = {k * expert + D * E}",
        ),
        (
            slip(
                Count(E * expert + D * E),
                "k-ignored",
                "Every expert is used",
                "That is the total, which sets the memory.",
            ),
            slip(
                Count(k * expert),
                "missing-term",
                "The router is left out",
                "Every token goes through the whole router.",
            ),
            slip(
                Count(2 * k * D * F + D * E),
                "two-matrices",
                "A SwiGLU is counted as two matrices",
                "It has a gate, an up and a down.",
            ),
        ),
    )


@kind("balance-by-hand", "The load-balancing loss", TOPIC)
def balance_by_hand(rng: Random) -> Question:
    busy, p = rng.randint(6, 9), rng.choice([0.6, 0.7, 0.8, 0.9])
    f = busy / 10
    dot = f * p + (1 - f) * (1 - p)
    return Question(
        f"Each token chooses one of two experts, which get {row([busy, 10 - busy])} tokens. "
        f"Their mean probabilities are {row([p, 1 - p])}. What is the load-balancing loss?",
        Number(2 * dot),
        lines(
            "Turn the counts into shares, and multiply the sum by E.",
            f"  2 × ({f} × {p} + {num(1 - f)} × {num(1 - p)}) = {num(2 * dot)}",
        ),
        (
            slip(dot, "missing-scale", "The factor E is missing", "An even load should score 1."),
            slip(
                20 * dot,
                "counts-not-shares",
                "The choices are counted, and not divided by their number",
                "The loads should sum to 1.",
            ),
        ),
    )

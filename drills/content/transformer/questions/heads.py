"""Heads, and the two halves of a block."""

import math
from random import Random

from drills.questions.calculator import sigmoid
from drills.questions.keys import Count, Number, Shape
from drills.questions.posing import lines, num, sigmoid_step, term
from drills.questions.question import Question, kind
from drills.questions.slips import slip

TOPIC = "transformer"


@kind("split-shape", "The shape after a split", TOPIC)
def split_shape(rng: Random) -> Question:
    (B, T), (H, h) = rng.sample([2, 3, 5, 7, 10], 2), rng.sample([4, 6, 8, 12], 2)
    return Question(
        f"`x` has shape ({B}, {T}, {H * h}). It is split into {H} heads, ready for attention. "
        "What is its shape now?",
        Shape((B, H, T, h)),
        lines(
            "Cut the last axis, and move the heads in front of the tokens.",
            f"  ({B}, {H}, {T}, {H * h} / {H}) = ({B}, {H}, {T}, {h})",
        ),
        (
            slip(
                Shape((B, T, H, h)),
                "heads-not-moved",
                "The heads stay behind the tokens",
                "`@` works on the last two axes, which must be tokens and columns.",
            ),
            slip(
                Shape((B, h, T, H)),
                "heads-for-width",
                "The number of heads is used as a head's width",
                "A head's width is D / heads, and it comes last.",
            ),
        ),
    )


@kind("split-entry", "Where a number goes", TOPIC)
def split_entry(rng: Random) -> Question:
    T, H, h = rng.randint(3, 5), rng.randint(2, 4), rng.randint(2, 4)
    head, token, column = rng.randrange(H), rng.randrange(T), rng.randrange(h)
    entry = token * H * h + head * h + column
    return Question(
        f"`x = np.arange({T * H * h}).reshape(1, {T}, {H * h})`. "
        f"What is `split_heads(x, {H})[0, {head}, {token}, {column}]`?",
        Count(entry),
        lines(
            f"That is token {token}, and head {head} starts at column {head * h}.",
            f"  {token} × {H * h} + {head * h} + {column} = {entry}",
        ),
        (
            slip(
                Count((head * T + token) * h + column),
                "split-by-reshape",
                "The heads are split by reshape alone",
                "A head gets some columns of every token, not all the columns of some tokens.",
            ),
        ),
    )


@kind("head-score", "A score in one head", TOPIC)
def head_score(rng: Random) -> Question:
    H, h, dot = rng.choice([2, 4, 8]), rng.choice([4, 16, 25, 64]), 4 * rng.randint(2, 12)
    return Question(
        f"A model of width {H * h} has {H} heads. In one head, a query and a key have a dot "
        f"product of {dot}. What is their score, before the softmax?",
        Number(dot / math.sqrt(h)),
        lines(f"A head is {h} wide.", f"  {dot} / √{h} = {num(dot / math.sqrt(h))}"),
        (
            slip(
                dot / math.sqrt(H * h),
                "scaled-by-full-width",
                "The scores are divided by √D",
                "A head's dot product sums over its own columns only.",
            ),
            slip(dot / h, "wrong-scale", "Scaled by the wrong amount", "Divide by the root of h."),
        ),
    )


@kind("cross-weights-shape", "Attending to another text", TOPIC)
def cross_weights_shape(rng: Random) -> Question:
    B, H, (T, S) = rng.randint(2, 3), rng.choice([4, 6]), rng.sample([5, 7, 9, 11], 2)
    return Question(
        f"`x` has shape ({B}, {T}, 48), and `source` has shape ({B}, {S}, 48). With {H} heads, "
        "what is the shape of the attention weights?",
        Shape((B, H, T, S)),
        lines(
            "Each head has a row for each query, from x, and a column for each key.",
            f"  (B, heads, T, S) = ({B}, {H}, {T}, {S})",
        ),
        (
            slip(
                Shape((B, H, S, T)),
                "transposed",
                "The result is transposed",
                "Rows are queries, and the queries come from x.",
            ),
            slip(
                Shape((B, H, T, T)),
                "source-ignored",
                "The keys are made from x",
                "With a source, the keys and the values come from there.",
            ),
        ),
    )


@kind("merged-column", "Where a head's result lands", TOPIC)
def merged_column(rng: Random) -> Question:
    H, h = rng.choice([4, 6]), rng.choice([8, 12, 16])
    head, column = rng.randint(1, H - 1), rng.randint(1, h - 1)
    return Question(
        f"A model of width {H * h} has {H} heads. When they are merged, which column does column "
        f"{column} of head {head} become? Heads and columns count from zero.",
        Count(head * h + column),
        lines(
            f"The heads stand side by side, each {h} wide.",
            f"  {head} × {h} + {column} = {head * h + column}",
        ),
        (
            slip(
                Count(column * H + head),
                "heads-interleaved",
                "The columns are dealt out in turn",
                "A head's columns stay together.",
            ),
            slip(
                Count(head * H + column),
                "heads-for-width",
                "The number of heads is used as a head's width",
                "Each head takes up D / heads columns.",
            ),
        ),
    )


@kind("gated-unit", "One unit of SwiGLU", TOPIC)
def gated_unit(rng: Random) -> Question:
    z, up = rng.sample([-2, -1, 2, 3, 4], 2)
    gate = z * sigmoid(z)
    return Question(
        f"For one hidden unit of SwiGLU, `x @ W_gate` is {num(z)} and `x @ W_up` is {num(up)}. "
        "What does the unit pass to `W_down`?",
        Number(gate * up),
        lines(
            "The gate is SiLU of the first, and it multiplies the second.",
            sigmoid_step(z),
            f"  {num(z)} × {num(sigmoid(z))} × {term(up)} = {num(gate * up)}",
        ),
        (
            slip(
                z * up * sigmoid(up),
                "gate-and-up-swapped",
                "The activation is on the wrong branch",
                "Only the product with W_gate goes through SiLU.",
            ),
            slip(
                sigmoid(z) * up,
                "wrong-activation",
                "Another activation is used",
                "That gate is σ(z). SiLU is z · σ(z).",
            ),
        ),
    )

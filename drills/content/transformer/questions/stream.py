"""The residual stream, and the size of a model."""

import math
from random import Random

from drills.questions.keys import Count, Number, Shape
from drills.questions.posing import lines, num, term
from drills.questions.question import Question, kind
from drills.questions.slips import slip

TOPIC = "transformer"
SKIP_MISSING = "skip-missing", "A half replaces the stream instead of adding to it"


@kind("stream-after-block", "Two additions to the stream", TOPIC)
def stream_after_block(rng: Random) -> Question:
    x, (first, second) = rng.randint(2, 6), rng.sample([2, 3, 4, 5], 2)
    middle = x + first * x
    return Question(
        f"A toy block has no norms. Its first half multiplies what it reads by {first}, and its "
        f"second by {second}. Each has a skip. The stream enters as {x}. What is it afterwards?",
        Count(middle + second * middle),
        lines(
            "Each half reads the stream as it finds it, and adds to it.",
            f"  {x} + {first} × {x} = {middle}",
            f"  {middle} + {second} × {middle} = {middle + second * middle}",
        ),
        (
            slip(Count(x * first * second), *SKIP_MISSING, "Add each result to what was read."),
            slip(
                Count(middle + second * x),
                "halves-in-parallel",
                "Both halves read the block's input",
                "The second half reads the stream after the first has added to it.",
            ),
        ),
    )


@kind("pre-norm-entry", "The norm is on the branch", TOPIC)
def pre_norm_entry(rng: Random) -> Question:
    size, factor = rng.randint(1, 4), rng.randint(2, 6)
    a, b = rng.sample([size, 7 * size], 2)
    rms = 5 * size
    return Question(
        f"The stream is [{a}, {b}]. A pre-norm half uses RMSNorm, with gains of one and no eps, "
        f"and its layer multiplies by {factor}. What is the stream's first entry afterwards?",
        Number(a + factor * a / rms),
        lines(
            "The layer reads a normalised copy, and its result is added to the stream itself.",
            f"  √(({a}² + {b}²) / 2) = {rms}",
            f"  {a} + {factor} × {a} / {rms} = {num(a + factor * a / rms)}",
        ),
        (
            slip(
                (1 + factor) * a / rms,
                "skip-from-normed",
                "The skip carries the normalised copy",
                "Only the layer sees the normalised values.",
            ),
            slip(factor * a / rms, *SKIP_MISSING, "That is the change. Add it to the stream."),
        ),
    )


@kind("slope-through-skips", "A gradient down the stream", TOPIC)
def slope_through_skips(rng: Random) -> Question:
    layers, slope = rng.randint(3, 6), rng.choice([-0.2, -0.1, 0.2, 0.3, 0.5])
    return Question(
        f"Each of {layers} layers computes x + f(x), and every f has a slope of {num(slope)}. "
        "What is the slope of the whole stack?",
        Number((1 + slope) ** layers),
        lines(
            "In a layer, the skip's slope of 1 adds to f's. Along the stack, slopes multiply.",
            f"  (1 + {term(slope)})^{layers} = {num(math.pow(1 + slope, layers))}",
        ),
        (
            slip(slope**layers, *SKIP_MISSING, "The skip is a second route, with a slope of 1."),
            slip(
                1 + slope**layers,
                "misplaced-brackets",
                "The brackets group it differently",
                "Every layer has a skip of its own, not one round the whole stack.",
            ),
        ),
    )


@kind("logits-shape", "What the model returns", TOPIC)
def logits_shape(rng: Random) -> Question:
    B, T = rng.sample(range(2, 12), 2)
    V, D = rng.choice([42, 300, 1000]), rng.choice([16, 32, 48])
    return Question(
        f"A GPT has {V} tokens in its vocabulary, and a width of {D}. It is given ids of shape "
        f"({B}, {T}). What is the shape of its logits?",
        Shape((B, T, V)),
        lines(
            "Every position scores every token.",
            f"  ({B}, {T}, {D}) @ ({D}, {V}) = ({B}, {T}, {V})",
        ),
        (
            slip(
                Shape((B, V)),
                "last-position-only",
                "Only the last position is scored",
                "Training needs logits at every position.",
            ),
            slip(
                Shape((B, T, D)),
                "no-output-projection",
                "The last matrix is never applied",
                "That is the stream. The unembedding turns it into a score for each token.",
            ),
        ),
    )


@kind("block-weights", "The weights of a block", TOPIC)
def block_weights(rng: Random) -> Question:
    D, H = rng.choice([8, 12, 20, 40]), rng.choice([2, 4])
    F = rng.choice([2, 3]) * D
    total = 4 * D * D + 3 * D * F + 2 * D
    return Question(
        f"A block has a width of {D}, {H} heads, and {F} hidden units in SwiGLU. How many numbers "
        "does it learn, counting the gains of its RMSNorms?",
        Count(total),
        lines(
            "It has four square matrices, three oblong ones and two gains. Heads add nothing.",
            f"  4 × {D}² + 3 × {D} × {F} + 2 × {D} = {total}",
        ),
        (
            slip(
                Count(total - D * F),
                "gate-not-counted",
                "SwiGLU is counted as two matrices",
                "It has W_gate, W_up and W_down.",
            ),
            slip(
                Count(total - D * D),
                "no-output-projection",
                "Wo is left out",
                "Attention has a fourth matrix, which mixes the heads.",
            ),
            slip(
                Count(total - D),
                "gains-not-counted",
                "Some gains are not counted",
                "Each half has a norm of its own.",
            ),
        ),
    )


@kind("tied-total", "Tying the tables", TOPIC)
def tied_total(rng: Random) -> Question:
    V, D = rng.choice([50, 200, 300]), rng.choice([10, 20, 40])
    table = V * D
    total = 2 * table + 100 * rng.randint(21, 99)
    return Question(
        f"An untied model has {total} weights, {V} tokens in its vocabulary, and a width of {D}. "
        "How many weights does it have once its tables are tied?",
        Count(total - table),
        lines("One table now serves at both ends.", f"  {total} − {V} × {D} = {total - table}"),
        (
            slip(
                Count(total - 2 * table),
                "tying-misread",
                "The tables are counted the wrong number of times",
                "Tying removes one of the two. The other is still learned.",
            ),
        ),
    )

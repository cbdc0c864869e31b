"""RMSNorm, forward and backward."""

from random import Random

from drills.questions.keys import Number
from drills.questions.posing import lines, num, row, term
from drills.questions.question import Question, kind
from drills.questions.slips import slip

TOPIC = "normalisation"
# Two whole numbers, and the whole number that is their root mean square.
WHOLE_RMS = [(1, 7, 5), (7, 1, 5), (-1, 7, 5), (7, -1, 5), (2, 14, 10), (14, -2, 10)]


@kind("rms-norm-entry", "RMSNorm by hand", TOPIC)
def rms_norm_entry(rng: Random) -> Question:
    (a, b, rms), gain = rng.choice(WHOLE_RMS), rng.randint(2, 5)
    out = a / rms * gain
    return Question(
        f"RMSNorm gets the row {row([a, b])}, and the first gain is {gain}. Ignore eps. What is "
        f"the first output?",
        Number(out),
        lines(
            "Square, average, and take the root. Divide by that, then apply the gain.",
            f"  √(({a * a} + {b * b}) / 2) = {rms}",
            f"  {num(a)} / {rms} × {gain} = {num(out)}",
        ),
        (
            slip(
                out / 2**0.5,
                "sum-not-mean",
                "The squares are summed",
                "Divide by how many there are, before the root.",
            ),
            slip(
                gain if a > b else -gain,
                "mean-subtracted",
                "The mean is subtracted",
                "That is LayerNorm. RMSNorm only rescales.",
            ),
            slip(
                a / rms,
                "missing-gain",
                "The gain is not applied",
                "It multiplies the normalised entry.",
            ),
        ),
    )


@kind("gain-gradient", "The gradient of a gain", TOPIC)
def gain_gradient(rng: Random) -> Question:
    normed, d_out = rng.sample([-1, 0.5, 1.5, -0.5], 2), rng.sample([2, 4, -6, 8], 2)
    gain, total = rng.randint(3, 5), normed[0] * d_out[0] + normed[1] * d_out[1]
    return Question(
        f"In a batch of two rows, one feature is {row(normed)} after normalising. Its "
        f"gain is {gain}, "
        f"and its d_out is {row(d_out)}. What is the gain's gradient?",
        Number(total),
        lines(
            "Each row's share is d_out times what the gain multiplied. The shares add.",
            f"  {num(d_out[0])} × {term(normed[0])} + {term(d_out[1])} × {term(normed[1])} = "
            f"{num(total)}",
        ),
        (
            slip(
                total / 2, "bias-averaged", "A mean over the rows", "Any mean is in d_out already."
            ),
            slip(
                total * gain,
                "own-factor",
                "Multiplied by the gain",
                "A factor's slope is the other factor alone.",
            ),
        ),
    )


@kind("neighbour-gradient", "The route through the rms", TOPIC)
def neighbour_gradient(rng: Random) -> Question:
    (a, b, rms), arrives = rng.choice(WHOLE_RMS), rng.choice([50, 100, 200])
    d_rms = -arrives * a / rms**2
    dx = d_rms * b / (2 * rms)
    return Question(
        f"RMSNorm gets the row {row([a, b])}, whose rms is {rms}, with no gain or eps. d_out is "
        f"{row([arrives, 0])}. What is the gradient of the second input?",
        Number(dx),
        lines(
            "It reaches the first output only through the rms. Take the rms's gradient, times "
            "the slope x / (D · rms).",
            f"  −{arrives} × {term(a)} / {rms}² = {num(d_rms)}",
            f"  {num(d_rms)} × {term(b)} / (2 × {rms}) = {num(dx)}",
        ),
        (
            slip(
                0,
                "diagonal-only",
                "The rms is treated as a constant",
                "The second input moves the rms, which divides the first.",
            ),
            slip(
                -dx,
                "wrong-sign",
                "The route through the rms has the wrong sign",
                "The slope of 1 / rms is −1 / rms².",
            ),
            slip(
                2 * dx,
                "sum-not-mean",
                "The route through the rms is D times too strong",
                "Each square counts for 1 / D of the mean.",
            ),
        ),
    )

"""Low-rank adapters."""

from random import Random

from drills.questions.keys import Count, Number
from drills.questions.posing import lines, num
from drills.questions.question import Question, Slip, kind
from drills.questions.slips import slip

TOPIC = "fine-tuning"


def unscaled(answer: float) -> Slip:
    advice = "Whatever takes the adapter's route is multiplied by alpha / rank."
    return slip(answer, "missing-scale", "The update is not scaled", advice)


@kind("adapter-size", "The weights of an adapter", TOPIC)
def adapter_size(rng: Random) -> Question:
    (inputs, outputs), rank = rng.sample([50, 100, 200, 300], 2), rng.choice([2, 4, 8])
    size = rank * (inputs + outputs)
    return Question(
        f"A frozen layer has {inputs} inputs and {outputs} outputs. How many numbers does an "
        f"adapter of rank {rank} learn?",
        Count(size),
        lines(
            "A is (inputs, rank), and B is (rank, outputs).",
            f"  {inputs} × {rank} + {rank} × {outputs} = {size}",
        ),
        (
            slip(
                Count(inputs * outputs),
                "update-built",
                "The whole update is counted",
                "That is the size of A @ B. Only the two thin factors are stored and learned.",
            ),
            slip(
                Count(rank * inputs),
                "missing-term",
                "Only A is counted",
                "B is learned too, though it starts at 0.",
            ),
        ),
    )


@kind("adapter-output", "One output of an adapted layer", TOPIC)
def adapter_output(rng: Random) -> Question:
    frozen, update = rng.randint(2, 9), rng.choice([0.5, 1.5, 2, 3])
    rank, alpha = rng.choice([4, 8]), rng.choice([2, 16, 32])
    out = frozen + alpha / rank * update
    return Question(
        f"For one output, x @ W is {frozen} and (x @ A) @ B is {update}. The rank is {rank} and "
        f"alpha is {alpha}. What does the adapted layer give?",
        Number(out),
        lines(
            "Scale the adapter's route by alpha / rank, and add the frozen one.",
            f"  {frozen} + {alpha} / {rank} × {update} = {num(out)}",
        ),
        (
            unscaled(frozen + update),
            slip(
                frozen + alpha * update,
                "rank-not-divided",
                "The update is scaled by alpha alone",
                "The scale is alpha divided by the rank.",
            ),
        ),
    )


@kind("adapter-gradient", "Backward through an adapter", TOPIC)
def adapter_gradient(rng: Random) -> Question:
    (W, A, B), alpha, d_out = rng.sample(range(2, 7), 3), rng.randint(2, 3), rng.randint(2, 4)
    share = alpha * A * B
    dx = d_out * (W + share)
    return Question(
        f"A layer has one input, one output and an adapter of rank one. W is {W}, A is {A}, B is "
        f"{B} and alpha is {alpha}. A gradient of {d_out} arrives. What is dx?",
        Number(dx),
        lines(
            "x reached the output through W and through the adapter, and routes add.",
            f"  {d_out} × ({W} + {alpha} × {A} × {B}) = {dx}",
        ),
        (
            unscaled(d_out * (W + A * B)),
            slip(
                d_out * share,
                "frozen-blocks-gradient",
                "No gradient passes through the frozen layer",
                "W does not change, but x still reached the output through it.",
            ),
        ),
    )

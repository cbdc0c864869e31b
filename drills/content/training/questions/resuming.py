"""The training loop and its checkpoints."""

from random import Random

from drills.questions.keys import Count, Number
from drills.questions.posing import lines, num
from drills.questions.question import Question, kind
from drills.questions.slips import slip

TOPIC = "training"


@kind("steps-in-a-call", "From the first step to the last", TOPIC)
def steps_in_a_call(rng: Random) -> Question:
    first, count = rng.randint(11, 60), rng.randint(12, 40)
    last = first + count - 1
    return Question(
        f"The training loop is called with first_step = {first} and last_step = {last}. How "
        f"many losses does it return?",
        Count(count),
        lines(
            "Both ends are taken, and each step has one loss.", f"  {last} − {first} + 1 = {count}"
        ),
        (
            slip(
                Count(count - 1),
                "off-by-one",
                "The last step is not taken",
                "Unlike range, the loop includes both ends.",
            ),
            slip(
                Count(last),
                "step-restarted",
                "Counted from step 1",
                "The earlier steps belong to earlier calls.",
            ),
        ),
    )


@kind("resumed-rate", "The first rate after resuming", TOPIC)
def resumed_rate(rng: Random) -> Question:
    peak, warmup, saved = rng.choice([0.1, 0.2, 0.4]), rng.choice([10, 20]), rng.randint(2, 7)
    return Question(
        f"A rate warms up to {peak} at step {warmup}. The run is saved after step {saved}, "
        f"and resumed. "
        "What is the rate of its next step?",
        Number(peak * (saved + 1) / warmup),
        lines(
            f"The next step is step {saved + 1}, which is still in the warm-up.",
            f"  {peak} × {saved + 1} / {warmup} = {num(peak * (saved + 1) / warmup)}",
        ),
        (
            slip(
                peak / warmup,
                "step-restarted",
                "The steps are counted from 1 again",
                "The checkpoint holds the step, so that the schedule can go on.",
            ),
            slip(
                peak * saved / warmup,
                "step-off-by-one",
                "The saved step is taken again",
                "That step is done. Go on from the next.",
            ),
        ),
    )


@kind("checkpoint-size", "The size of a checkpoint", TOPIC)
def checkpoint_size(rng: Random) -> Question:
    millions, (dtype, size) = 5 * rng.randint(2, 12), rng.choice([("float32", 4), ("float64", 8)])
    return Question(
        f"A model has {millions} million weights, and is trained with AdamW, all in "
        f"{dtype}. How many "
        "million bytes of arrays does a checkpoint need, to resume exactly?",
        Count(3 * size * millions),
        lines(
            f"It holds the weights, m and v, at {size} bytes a number.",
            f"  3 × {size} × {millions} = {3 * size * millions}",
        ),
        (
            slip(
                Count(size * millions),
                "moments-reset",
                "Only the weights are saved",
                "m and v are each as large again.",
            ),
            slip(
                Count(4 * size * millions),
                "gradients-saved",
                "The gradients are saved too",
                "The next step works out its own.",
            ),
            slip(
                Count(24 * size * millions),
                "bits-for-bytes",
                "Bits were counted",
                "A byte is eight bits.",
            ),
        ),
    )

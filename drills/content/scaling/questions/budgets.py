"""FLOPs, memory and power laws."""

from random import Random

from drills.questions.keys import Count, Number
from drills.questions.posing import lines, num
from drills.questions.question import Question, kind
from drills.questions.slips import slip

TOPIC = "scaling"


@kind("training-days", "How long a run takes", TOPIC)
def training_days(rng: Random) -> Question:
    weights, tokens = rng.choice([2, 3, 7, 8]), rng.choice([100, 150, 200, 400])
    daily = rng.choice([50, 100, 200])
    days = 6 * weights * tokens / daily
    return Question(
        f"You train {weights} billion weights on {tokens} billion tokens. Your machines do {daily} "
        "billion billion FLOPs a day. Counting only the weights' work, how many days is that?",
        Number(days),
        lines(
            "Each token costs six FLOPs for each weight. The billions cancel.",
            f"  6 × {weights} × {tokens} / {daily} = {num(days)}",
        ),
        (
            slip(
                days / 3,
                "backward-not-counted",
                "Only the forward pass is counted",
                "Training also goes backward, which costs twice as much again.",
            ),
            slip(
                days / 2,
                "additions-not-counted",
                "A multiplication and an addition count as one",
                "Each product is also added to a sum, and that is a second FLOP.",
            ),
        ),
    )


@kind("training-gigabytes", "The memory that training takes", TOPIC)
def training_gigabytes(rng: Random) -> Question:
    weights = rng.randint(2, 40)
    return Question(
        f"You train {weights} billion weights with Adam, and every number takes four bytes. "
        "Leaving the activations out, how many gigabytes (billions of bytes) do you hold?",
        Count(16 * weights),
        lines(
            "Each weight comes with a gradient and two moments: four numbers of four bytes.",
            f"  {weights} × 4 × 4 = {16 * weights}",
        ),
        tuple(
            slip(
                Count(4 * arrays * weights),
                "state-not-counted",
                "Some of what training stores is missing",
                "A step of Adam takes the weights, their gradients, and two moments.",
            )
            for arrays in (1, 2, 3)
        ),
    )


@kind("power-law-step", "Following a power law", TOPIC)
def power_law_step(rng: Random) -> Question:
    floor, excess = rng.choice([1, 1.5, 2]), rng.choice([0.8, 1.2, 1.6, 2.4])
    fraction = rng.choice([0.5, 0.6, 0.7])
    first, second = floor + excess, floor + excess * fraction
    third = floor + excess * fraction**2
    return Question(
        f"A loss follows a power law down towards a floor of {floor}. One model scores "
        f"{num(first)}, and one ten times as large scores {num(second)}. What will a model ten "
        "times as large again score?",
        Number(third),
        lines(
            "Each such step multiplies the part above the floor by the same fraction.",
            f"  {num(second - floor)} / {excess} = {fraction}",
            f"  {floor} + {num(second - floor)} × {fraction} = {num(third)}",
        ),
        (
            slip(
                round(2 * second - first, 6),
                "equal-steps",
                "The loss falls by the same amount again",
                "The line is straight in logs, so it is the ratio that repeats.",
            ),
            slip(
                third - floor,
                "missing-term",
                "The floor is left out",
                "That is the part above the floor. Add the floor back.",
            ),
        ),
    )

"""BatchNorm and LayerNorm."""

from random import Random
from statistics import fmean, pstdev, stdev

from drills.questions.keys import Count, Number
from drills.questions.posing import added, lines, num, row, term
from drills.questions.question import Question, kind
from drills.questions.slips import slip

TOPIC = "normalisation"


@kind("layer-norm-entry", "LayerNorm by hand", TOPIC)
def layer_norm_entry(rng: Random) -> Question:
    mean, gaps = rng.randint(2, 9), rng.sample(rng.choice([(-4, 1, 3), (-5, 1, 4), (-2, -4, 6)]), 3)
    deviation = pstdev(gaps)
    return Question(
        f"LayerNorm gets the row {row(mean + gap for gap in gaps)}. Ignore the gain, the "
        f"bias and eps. "
        "What is the first output?",
        Number(gaps[0] / deviation),
        lines(
            f"The mean is {mean}. The variance is the mean of the squared distances from it.",
            f"  ({added(gap**2 for gap in gaps)}) / 3 = {num(deviation**2)}",
            f"  {num(gaps[0])} / √{num(deviation**2)} = {num(gaps[0] / deviation)}",
        ),
        (
            slip(
                gaps[0] / stdev(gaps),
                "sample-variance",
                "The variance divides by n − 1",
                "Here it is a plain mean.",
            ),
            slip(
                gaps[0] / deviation**2,
                "variance-for-deviation",
                "Divided by the variance",
                "Take its root first.",
            ),
            slip(
                (mean + gaps[0]) / deviation,
                "not-centred",
                "The mean is not subtracted",
                "Centre the row, then scale it.",
            ),
        ),
    )


@kind("means-taken", "How many means a norm takes", TOPIC)
def means_taken(rng: Random) -> Question:
    (rows, columns), name = (
        rng.sample([8, 16, 24, 48, 64], 2),
        rng.choice(["BatchNorm", "LayerNorm"]),
    )
    right, wrong, each = (
        (rows, columns, "row") if name == "LayerNorm" else (columns, rows, "column")
    )
    return Question(
        f"In training, {name} gets an array of shape ({rows}, {columns}), with an example "
        f"in each row. "
        "How many means does it subtract?",
        Count(right),
        lines(
            f"{name} has one mean for each {each}, of {wrong} numbers.",
            f"  {rows} × {columns} / {wrong} = {right}",
        ),
        (
            slip(
                Count(wrong),
                "wrong-axis",
                "Reduced along the wrong axis",
                "BatchNorm averages down the batch, and LayerNorm along the row.",
            ),
            slip(
                Count(1),
                "global-mean",
                "One mean for the whole array",
                "Only one axis is averaged over.",
            ),
        ),
    )


@kind("running-mean", "BatchNorm's running mean", TOPIC)
def running_mean(rng: Random) -> Question:
    old, column, momentum = (
        rng.randint(-3, 2),
        rng.sample(range(4, 16, 2), 2),
        rng.choice([0.8, 0.9]),
    )
    mean = fmean(column)
    new = round(momentum * old + (1 - momentum) * mean, 9)
    return Question(
        f"A feature's running mean is {num(old)}, and keeps the share {momentum} of itself at each "
        f"step. In a training batch, the feature is {row(column)}. What is the new running mean?",
        Number(new),
        lines(
            f"The batch's mean is {num(mean)}, and it gets the rest of the weight.",
            f"  {momentum} × {term(old)} + {num(1 - momentum)} × {num(mean)} = {num(new)}",
        ),
        (
            slip(
                round((1 - momentum) * old + momentum * mean, 9),
                "weights-swapped",
                "The old and the new have changed weights",
                "The large share goes to the past.",
            ),
            slip(
                momentum * old + mean,
                "sum-not-average",
                "The new mean is added at full weight",
                "The two weights of an average add up to 1.",
            ),
        ),
    )

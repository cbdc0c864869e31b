"""Axes, keepdims, broadcasting and one-hot labels."""

from random import Random

from drills.questions.keys import Number, Row, Shape
from drills.questions.posing import lines, num, one_hot, row
from drills.questions.question import Question, kind
from drills.questions.slips import counted_from_one, slip


@kind("broadcast-shape", "The shape after broadcasting", "shapes")
def broadcast_shape(rng: Random) -> Question:
    n, c = rng.sample(range(2, 10), 2)
    left, right, result, mistaken, verdict = rng.choice(
        [
            ((n, c), (c,), (n, c), None, "The 1 is stretched, and the last lengths are equal."),
            ((n, c), (n, 1), (n, c), None, "The first lengths are equal, and the 1 is stretched."),
            ((n, c), (n,), None, (n, c), f"{c} meets {n}. They differ, and neither is 1."),
            ((n, 1), (n,), (n, n), (n, 1), "Each 1 is stretched, so every pair of entries meets."),
            ((n, 1), (c,), (n, c), None, "Each 1 is stretched to match the length it meets."),
        ]
    )
    padded = (1,) * (len(left) - len(right)) + right
    return Question(
        f"a has shape {left} and b has shape {right}. What is the shape of a - b? "
        "If NumPy refuses, answer error.",
        Shape(result),
        lines(
            "Line the shapes up at the right, and fill any gap on the left with 1.",
            f"  a  {left}",
            f"  b  {padded}",
            f"{verdict} The result is {Shape(result).text}.",
        ),
        (
            slip(
                Shape(mistaken),
                "wrong-broadcast",
                "The broadcasting rule",
                "Shapes are matched from the right, so a vector always acts as a row. "
                "Two lengths fit when they are equal or one of them is 1.",
            ),
        ),
    )


@kind("one-hot-row", "A one-hot row", "shapes")
def one_hot_row(rng: Random) -> Question:
    classes = rng.randint(4, 6)
    labels = rng.sample(range(1, classes - 1), 2)
    label = labels[-1]
    hot = one_hot(label, classes)
    return Question(
        f"The labels {row(labels)} are one-hot encoded over {classes} classes, "
        "numbered from 0. What is the last row?",
        Row(tuple(hot)),
        lines(
            f"The last label is {label}. Its row has {classes} entries, and a 1 at index {label}.",
            f"  index  {row(range(classes))}",
            f"  row    {row(hot)}",
        ),
        (
            counted_from_one(Row(tuple(one_hot(label - 1, classes)))),
            slip(
                Row(tuple(hot[: max(labels) + 1])),
                "wrong-shape",
                "Too few columns",
                "Every class has a column, including classes that this batch does not contain.",
            ),
        ),
    )


@kind("without-keepdims", "Dividing without keepdims", "shapes")
def without_keepdims(rng: Random) -> Question:
    entries = rng.sample(range(1, 10), 4)
    x = [entries[:2], entries[2:]]
    i, j = rng.choice([(0, 1), (1, 0)])
    totals = [sum(each) for each in x]
    return Question(
        f"x is the array {x}, and y = x / x.sum(axis=1), with no keepdims. What is y[{i}, {j}]?",
        Number(x[i][j] / totals[j]),
        lines(
            f"The row sums are {row(totals)}, of shape (2,). A vector broadcasts as a row, "
            f"so all of column {j} is divided by the sum of row {j}.",
            f"  {x[i][j]} / {totals[j]} = {num(x[i][j] / totals[j])}",
        ),
        (
            slip(
                x[i][j] / totals[i],
                "missing-keepdims",
                "That is what keepdims would give",
                "Without keepdims the sums lie along a row, so each is matched with a column.",
            ),
            slip(
                x[i][j] / (x[0][j] + x[1][j]),
                "wrong-axis",
                "Summed down the columns",
                "axis=1 uses up the columns, leaving one total for each row.",
            ),
        ),
    )

"""The gradient p − y, and checking a gradient with numbers."""

from random import Random

from drills.questions.calculator import softmax
from drills.questions.keys import Number
from drills.questions.posing import distribution, lines, num, row, softmax_steps, term
from drills.questions.question import Question, Slip, kind
from drills.questions.slips import averaged_classes, slip, summed


def _reversed(gradient: float) -> Slip:
    advice = "The gradient is p − y. It is negative for the true class, whose score should rise."
    return slip(-gradient, "wrong-sign", "y − p for p − y", advice)


def _wrong_label(answer: float) -> Slip:
    advice = "Subtract the one-hot label: 1 at the true class, and 0 at every other."
    return slip(answer, "missing-term", "The label is not subtracted as it should be", advice)


@kind("gradient-entry", "One entry of the gradient", "gradients")
def gradient_entry(rng: Random) -> Question:
    scores, target = rng.sample(range(4), 3), rng.randrange(3)
    index = rng.choice([target, rng.randrange(3)])
    p, y = softmax(scores)[index], int(index == target)
    return Question(
        f"One example has the logits {row(scores)}, and its target is class {target}, counting "
        f"from 0. What is the gradient of its cross entropy with respect to logit {index}?",
        Number(p - y),
        lines(
            f"Find the probability of class {index}, and subtract its entry in the one-hot label.",
            *softmax_steps(scores, index),
            f"  {num(p)} − {y} = {num(p - y)}",
        ),
        (
            _reversed(p - y),
            _wrong_label(p - (1 - y)),
            slip(
                scores[index] - y,
                "missing-softmax",
                "The score stands in for p",
                "The p in p − y is a probability. Take the softmax first.",
            ),
        ),
    )


@kind("batch-gradient", "The gradient in a batch", "gradients")
def batch_gradient(rng: Random) -> Question:
    size, p, target = rng.choice([2, 4, 5, 8, 10]), distribution(rng, 3), rng.randrange(3)
    gradient = (p[target] - 1) / size
    return Question(
        f"The loss is the mean cross entropy of {size} examples. One of them has the "
        f"probabilities {row(p)} and the target {target}, counting from 0. "
        "What is the gradient with respect to that example's target logit?",
        Number(gradient),
        lines(
            "The mean divides every example's gradient by the size of the batch.",
            f"  ({p[target]} − 1) / {size} = {num(gradient)}",
        ),
        (
            summed(p[target] - 1),
            _reversed(gradient),
            _wrong_label(p[target] / size),
            averaged_classes(gradient / len(p)),
        ),
    )


@kind("central-difference", "A central difference", "gradients")
def central_difference(rng: Random) -> Question:
    x, h, factor = rng.choice([0.5, 1, 1.5, 2]), rng.choice([0.4, 0.5, 0.6, 1]), rng.randint(2, 7)
    below, here, above = (factor * (x + step) ** 3 for step in (-h, 0, h))
    slope = (above - below) / (2 * h)
    return Question(
        f"f(x) = {factor}x³. Estimate its slope at x = {x} by a central difference with h = {h}.",
        Number(slope),
        lines(
            "Step h each way, and divide the rise by the whole distance, 2h.",
            f"  f({num(x + h)}) = {num(above)},  f({num(x - h)}) = {num(below)}",
            f"  ({num(above)} − {term(below)}) / {num(2 * h)} = {num(slope)}",
        ),
        (
            slip(
                2 * slope,
                "wrong-scale",
                "Divided by h instead of 2h",
                "The two points are 2h apart: one step below x and one above.",
            ),
            slip(
                (above - here) / h,
                "forward-difference",
                "A one-sided difference",
                "That compares x + h with x. A central difference compares it with x − h.",
            ),
            slip(
                3 * factor * x**2,
                "exact-derivative",
                "That is the exact slope",
                "Calculus gives that. The estimate uses only two values of f, and is a little off.",
            ),
        ),
    )

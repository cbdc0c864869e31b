"""Gradient descent, layers and ReLU."""

from random import Random

from drills.questions.keys import Count, Number, Shape
from drills.questions.posing import added, lines, num, row, term
from drills.questions.question import Question, kind
from drills.questions.slips import slip


@kind("descent-step", "One step of gradient descent", "training")
def descent_step(rng: Random) -> Question:
    weight, rate = rng.randint(-9, 9) / 10, rng.choice([0.1, 0.2, 0.5])
    gradient = rng.choice([-1, 1]) * rng.randint(3, 25) / 10
    updated = round(weight - rate * gradient, 6)
    return Question(
        f"A weight is {num(weight)}, its gradient is {num(gradient)}, and the learning rate is "
        f"{rate}. What is the weight after one step of gradient descent?",
        Number(updated),
        lines(
            "Move against the gradient, scaled by the learning rate.",
            f"  {num(weight)} − {rate} × {term(gradient)} = {num(updated)}",
        ),
        (
            slip(
                round(weight + rate * gradient, 6),
                "wrong-sign",
                "A step uphill",
                "The gradient points to where the loss grows. Subtract it.",
            ),
            slip(
                round(weight - gradient, 6),
                "missing-learning-rate",
                "The learning rate was left out",
                "The gradient gives the direction. The learning rate says how much of it to take.",
            ),
        ),
    )


@kind("relu-forward", "Through a ReLU layer", "training")
def relu_forward(rng: Random) -> Question:
    before = rng.sample([rng.randint(-5, -1), rng.randint(1, 5), rng.choice([-2, -1, 2, 3])], 3)
    weights = rng.sample([-3, -2, -1, 2, 3, 4], 3)
    hidden = [max(value, 0) for value in before]

    def weighted(values: list[int]) -> list[int]:
        return [value * weight for value, weight in zip(values, weights, strict=True)]

    output = sum(weighted(hidden))
    return Question(
        f"A hidden layer's values are {row(before)} before its ReLU. The output layer has the "
        f"weights {row(weights)} and no bias. What is the output?",
        Count(output),
        lines(
            "ReLU replaces negative values with 0. Then multiply by the weights and add.",
            f"  relu({row(before)}) = {row(hidden)}",
            f"  {added(weighted(hidden))} = {num(output)}",
        ),
        (
            slip(
                Count(sum(weighted(before))),
                "missing-activation",
                "The ReLU was skipped",
                "Without it the two layers are one linear layer. Zero the negative values first.",
            ),
            slip(
                Count(sum(weighted([abs(value) for value in before]))),
                "wrong-activation",
                "Absolute value for ReLU",
                "ReLU is max(x, 0). A negative value becomes 0, not positive.",
            ),
        ),
    )


@kind("weight-gradient-shape", "The shape of a layer's gradient", "shapes")
def weight_gradient_shape(rng: Random) -> Question:
    n, d, c = rng.choice([16, 32, 64]), rng.randint(5, 9), rng.randint(2, 4)
    return Question(
        f"The logits are X @ W + b, for {n} examples with {d} features and {c} classes. "
        "What is the shape of the loss's gradient with respect to W?",
        Shape((d, c)),
        lines(
            "A gradient has the shape of the thing it updates. With G for the logits' gradient:",
            f"  X.T @ G is {(d, n)} @ {(n, c)} = {(d, c)}",
        ),
        (
            slip(
                Shape((c, d)),
                "wrong-shape",
                "Transposed",
                "For X @ W to work, W has a row for each feature and a column for each class.",
            ),
            slip(
                Shape((n, c)),
                "wrong-shape",
                "That is the gradient of the logits",
                "The examples share one W, so the batch axis is summed away.",
            ),
        ),
    )


@kind("stacked-layers", "Two linear layers as one", "training")
def stacked_layers(rng: Random) -> Question:
    w1, b1, w2, b2 = rng.sample(range(2, 10), 4)
    return Question(
        f"One layer computes h = {w1}x + {b1}, and the next y = {w2}h + {b2}, with no activation "
        "between. Together they are one layer, y = wx + b. What is b?",
        Count(w2 * b1 + b2),
        lines(
            "Put the first layer into the second, and multiply out.",
            f"  y = {w2} × ({w1}x + {b1}) + {b2}",
            f"  w = {w2} × {w1} = {w1 * w2}",
            f"  b = {w2} × {b1} + {b2} = {w2 * b1 + b2}",
        ),
        (
            slip(
                Count(b1 + b2),
                "biases-added",
                "The biases were simply added",
                "The first bias is part of h, so the second layer's weight multiplies it too.",
            ),
            slip(
                Count(w2 * b1),
                "missing-term",
                "The second bias is missing",
                "The second layer adds its own bias after multiplying.",
            ),
        ),
    )

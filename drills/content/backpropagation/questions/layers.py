"""The chain rule, through linear layers, activations and softmax."""

from random import Random

from drills.questions.calculator import sigmoid
from drills.questions.keys import Count, Number
from drills.questions.posing import added, distribution, lines, num, row, sigmoid_step, term
from drills.questions.question import Question, kind
from drills.questions.slips import chain_broken, slip

TOPIC = "backpropagation"
SMALL = (-3, -2, -1, 2, 3, 4)


def _products(left: list[int], right: list[int]) -> list[int]:
    return [a * b for a, b in zip(left, right, strict=True)]


@kind("chain-of-slopes", "The chain rule", TOPIC)
def chain_of_slopes(rng: Random) -> Question:
    factor, shift, x = rng.randint(2, 5), rng.randint(1, 6), rng.randint(1, 4)
    y = factor * x + shift
    return Question(
        f"y = {factor}x + {shift}, and z = y². What is ∂z/∂x at x = {x}?",
        Count(2 * y * factor),
        lines(
            "Go forward to find y. Then multiply the slope of z, 2y, by the slope of y.",
            f"  y = {factor} × {x} + {shift} = {y}",
            f"  2 × {y} × {factor} = {2 * y * factor}",
        ),
        (
            slip(
                Count(2 * y),
                "inner-slope-missing",
                "The chain stops before the inner function",
                "2y says how z moves with y. One link is left: how does y move with x?",
            ),
            slip(
                Count(2 * y + factor),
                "slopes-added",
                "The slopes of a chain are added",
                "When one step feeds another, it scales the change that it is given. Multiply.",
            ),
            slip(
                Count(2 * x * factor),
                "slope-at-wrong-point",
                "A slope is taken at the wrong value",
                "The square is applied to y, so its slope is 2y and not 2x. Go forward first.",
            ),
        ),
    )


@kind("input-gradient", "The gradient of a layer's input", TOPIC)
def input_gradient(rng: Random) -> Question:
    W, d_out, index = [rng.sample(SMALL, 2) for _ in "ab"], rng.sample(SMALL, 2), rng.randrange(2)
    shares = _products(W[index], d_out)
    return Question(
        f"A layer computes x @ W for one example, and W is {W}. The gradient of its output is "
        f"{d_out}. What is entry {index} of dx, counting from 0?",
        Count(sum(shares)),
        lines(
            f"Input {index} reaches the outputs through row {index} of W. Multiply each of those "
            "weights by its output's gradient, and add.",
            f"  {W[index]} times {d_out}",
            f"  {added(shares)} = {num(sum(shares))}",
        ),
        (
            slip(
                Count(sum(_products([weights[index] for weights in W], d_out))),
                "weights-transposed",
                "W is used the wrong way round",
                "A column of W belongs to one output. An input's weights lie along a row.",
            ),
            chain_broken(Count(sum(W[index]))),
        ),
    )


@kind("bias-gradient", "The gradient of a bias", TOPIC)
def bias_gradient(rng: Random) -> Question:
    d_out, index = [rng.sample(SMALL, 2) for _ in range(3)], rng.randrange(2)
    column = [gradients[index] for gradients in d_out]
    return Question(
        f"A linear layer's output has the gradient {d_out}, with a row for each example. "
        f"What is entry {index} of db, counting from 0?",
        Number(sum(column)),
        lines(
            f"Every example used the same bias, so add up column {index}.",
            f"  {added(column)} = {num(sum(column))}",
        ),
        (
            slip(
                sum(column) / len(column),
                "bias-averaged",
                "The bias gradient is a mean over the examples",
                "If the loss is a mean, d_out holds that division already. The shares are summed.",
            ),
            slip(
                sum(d_out[index]),
                "wrong-axis",
                "Reduced along the wrong axis",
                "A row is one example. A bias belongs to one output, which is a column.",
            ),
        ),
    )


@kind("sigmoid-slope", "Backward through a sigmoid", TOPIC)
def sigmoid_slope(rng: Random) -> Question:
    s, d_out = rng.choice([0.1, 0.2, 0.3, 0.4, 0.6, 0.7, 0.8, 0.9]), rng.choice([-4, -2, 3, 5])
    slope = s * (1 - s)
    return Question(
        f"A sigmoid put out {s}, and the gradient of that output is {num(d_out)}. "
        "What is the gradient of its input?",
        Number(d_out * slope),
        lines(
            "The slope is s · (1 − s), where s is the output. Multiply the gradient by it.",
            f"  {num(d_out)} × {s} × {num(1 - s)} = {num(d_out * slope)}",
        ),
        (
            chain_broken(slope),
            slip(
                d_out * s,
                "value-for-slope",
                "Multiplied by the value, not the slope",
                "The chain rule asks how fast the output changes, and not how large it is.",
            ),
        ),
    )


@kind("silu-slope", "The slope of SiLU", TOPIC)
def silu_slope(rng: Random) -> Question:
    x = rng.choice([-1, 1]) * rng.randint(3, 20) / 10
    s = sigmoid(x)
    gate_term = x * s * (1 - s)
    half = "product-rule-half", "Only one factor of a product is differentiated"
    return Question(
        f"silu(x) = x · σ(x). What is its slope at x = {num(x)}?",
        Number(s + gate_term),
        lines(
            "The product rule gives σ(x), plus x times the slope of σ.",
            sigmoid_step(x),
            f"  {num(s)} + {term(x)} × {num(s)} × {num(1 - s)} = {num(s + gate_term)}",
        ),
        (
            slip(s, *half, "That holds the gate still. It moves with x too."),
            slip(gate_term, *half, "That is the gate's term. The x in front moves too."),
            slip(
                s * (1 - s),
                "slopes-multiplied",
                "The slope of a product is taken for the product of the slopes",
                "Each factor gets a term in which the other holds still, and the terms add.",
            ),
        ),
    )


@kind("through-activations", "Slopes, layer after layer", TOPIC)
def through_activations(rng: Random) -> Question:
    layers, weight = rng.randint(3, 5), rng.choice([2, 3, 6])
    slope = rng.choice([0.1, 0.2, 0.25])
    factor = weight * slope
    return Question(
        f"A number goes through {layers} layers. Each multiplies it by {weight}, and then applies "
        f"an activation whose slope there is {slope}. What is the slope of the whole chain?",
        Number(factor**layers),
        lines(
            "Each layer multiplies the gradient by its weight and by its activation's slope.",
            f"  {weight} × {slope} = {num(factor)}",
            f"  {' × '.join([num(factor)] * layers)} = {num(factor**layers)}",
        ),
        (
            slip(
                factor * layers,
                "slopes-added",
                "The slopes of a chain are added",
                "Each layer scales what the next one sends back, so the factors compound.",
            ),
            slip(
                slope**layers,
                "inner-slope-missing",
                "The chain stops before the inner function",
                "The multiplication by the weight is a link too, and has a slope of its own.",
            ),
        ),
    )


@kind("back-through-relu", "Backward through a ReLU layer", TOPIC)
def back_through_relu(rng: Random) -> Question:
    weights = rng.sample([rng.randint(-4, -1), rng.randint(1, 2), rng.randint(3, 4)], 3)
    x, dh = rng.choice([-3, -2, 2, 3]), rng.sample(SMALL, 3)
    before = [x * weight for weight in weights]
    dz = [gradient * (z > 0) for gradient, z in zip(dh, before, strict=True)]
    shares = _products(dz, weights)
    return Question(
        f"One input, x = {num(x)}, feeds three ReLU units with the weights {weights} and no "
        f"bias. The gradient of their outputs is {dh}. What is the gradient of x?",
        Count(sum(shares)),
        lines(
            "Only the units that were on pass their gradient. Multiply by the weights, and add.",
            f"  before the ReLU: {before}, so the gradient is {dz}",
            f"  {added(shares)} = {num(sum(shares))}",
        ),
        (
            slip(
                Count(sum(_products(dh, weights))),
                "relu-skipped",
                "The gradient passes through units that were off",
                "A unit whose input was negative put out 0, and a small change leaves it at 0.",
            ),
            slip(
                Count(sum(_products([max(gradient, 0) for gradient in dh], weights))),
                "relu-on-gradient",
                "The ReLU is applied to the gradient",
                "A negative gradient passes too. What decides is the unit's input, going forward.",
            ),
        ),
    )


@kind("first-layer-gradient", "The gradient of an early weight", TOPIC)
def first_layer_gradient(rng: Random) -> Question:
    x, u = rng.sample(range(2, 6), 2)
    v, d_out = rng.sample([-3, -2, 2, 4], 2)
    return Question(
        f"h = relu(u · x) and out = v · h, with x = {x}, u = {u} and v = {num(v)}. "
        f"The gradient of out is {num(d_out)}. What is the gradient of the weight u?",
        Count(d_out * v * x),
        lines(
            "Go back through v to h. The unit is on, so its slope is 1. A weight's slope is its "
            "input.",
            f"  dh = {num(d_out)} × {term(v)} = {num(d_out * v)}",
            f"  du = {num(d_out * v)} × 1 × {x} = {num(d_out * v * x)}",
        ),
        (
            chain_broken(Count(v * x)),
            slip(
                Count(d_out * v * u),
                "own-factor",
                "Each factor gets its own value as its slope",
                "That is the gradient of x. In u · x, the slope for u is the other factor.",
            ),
            slip(
                Count(d_out * v * u * x * x),
                "value-for-slope",
                "Multiplied by the value, not the slope",
                "A ReLU that is on has a slope of 1, however large its output is.",
            ),
        ),
    )


@kind("softmax-score-gradient", "Backward through softmax", TOPIC)
def softmax_score_gradient(rng: Random) -> Question:
    p, d_out, index = distribution(rng, 3, 10), rng.sample(SMALL, 3), rng.randrange(3)
    terms = [chance * gradient for chance, gradient in zip(p, d_out, strict=True)]
    average = round(sum(terms), 6)
    dx = p[index] * (d_out[index] - average)
    return Question(
        f"A softmax put out {row(p)}, and the gradient of those probabilities is {d_out}. "
        f"What is the gradient of score {index}, counting from 0?",
        Number(dx),
        lines(
            "Average the gradient, with the probabilities as weights. Subtract that, and scale by "
            "the score's own probability.",
            f"  {added(terms)} = {num(average)}",
            f"  {p[index]} × ({num(d_out[index])} − {term(average)}) = {num(dx)}",
        ),
        (
            slip(
                terms[index] * (1 - p[index]),
                "diagonal-only",
                "Each score is taken to move only its own probability",
                "What one probability gains, the others lose, and the loss feels that too.",
            ),
            slip(
                p[index] * (d_out[index] - sum(d_out) / 3),
                "missing-weights",
                "The average is not weighted",
                "Likely classes give up the most probability, so they count most in the average.",
            ),
        ),
    )

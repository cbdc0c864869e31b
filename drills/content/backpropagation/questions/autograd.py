"""Graphs with shared values, broadcasts, and the first weights."""

from random import Random

from drills.questions.keys import Choice, Count, Number
from drills.questions.posing import added, lines, num, term
from drills.questions.question import Question, Slip, kind
from drills.questions.slips import chain_broken, slip

TOPIC = "autograd"
SMALL = (-3, -2, 2, 3, 4, 5)


def _one_share(answer: float) -> Slip:
    advice = "That is the share of one use. Every use moves the output, so the shares add."
    return slip(answer, "share-overwritten", "A value used twice keeps only one share", advice)


def _averaged(answer: float) -> Slip:
    advice = "Nudge the entry, and every copy moves by the whole nudge. The shares are summed."
    return slip(answer, "mean-not-sum", "A mean where the sum belongs", advice)


@kind("shared-value-gradient", "A value that is used twice", TOPIC)
def shared_value_gradient(rng: Random) -> Question:
    a, b = rng.sample(SMALL, 2)
    c = a + b
    return Question(
        f"With a = {num(a)} and b = {num(b)}, a program computes c = a + b and then d = c * a. "
        "What is the slope of d with respect to a?",
        Count(c + a),
        lines(
            "a is used twice. Its share from the product is the value of c. Its share from the sum "
            "is the gradient of c, which is the value of a.",
            f"  c = {added([a, b])} = {num(c)}",
            f"  {added([c, a])} = {num(c + a)}",
        ),
        (_one_share(c), _one_share(a), chain_broken(Count(c + 1))),
    )


@kind("paths-to-output", "Paths through a graph", TOPIC)
def paths_to_output(rng: Random) -> Question:
    paths, steps = {"a": 1}, []
    for name in "bcde":
        left, right = list(paths)[-1], rng.choice(list(paths))
        paths[name] = paths[left] + paths[right]
        steps.append((name, left, right))
    uses = sum(step.count("a") for step in steps)
    return Question(
        f"A program computes {', '.join(f'{n} = {x} + {y}' for n, x, y in steps)}. Every link has "
        "a slope of one. What is the slope of e with respect to a?",
        Count(paths["e"]),
        lines(
            "The slope is the number of paths from a. A node has those of its two inputs together.",
            *(f"  {n}: {paths[x]} + {paths[y]} = {paths[n]}" for n, x, y in steps),
        ),
        (_one_share(1), chain_broken(Count(uses))),
    )


@kind("ready-to-pass-back", "Whose gradient is complete?", TOPIC)
def ready_to_pass_back(rng: Random) -> Question:
    first, second = rng.sample(["p", "q"], 2)
    sign, other = rng.sample("+*-", 2)
    made = [f"{first} = x {sign} x", f"{second} = {first} {other} x"]
    rng.shuffle(made)
    return Question(
        f"The output is y = p * q. In no special order, the other nodes are {made[0]} and "
        f"{made[1]}. y has just handed out its shares. Which node must hand its gradient on next?",
        Choice(second, ("p", "q", "x")),
        lines(
            "A node's gradient is complete when all of its users have had their turn.",
            f"  {second} is used by y alone",
            f"  {first} is used by y and by {second}",
            f"  x is used by {first} and by {second}",
        ),
        tuple(
            slip(
                Choice(early, ("p", "q", "x")),
                "passed-on-too-early",
                "A node's turn comes before its gradient is complete",
                f"{second} uses {early}, and has not sent it a share yet.",
            )
            for early in (first, "x")
        ),
    )


@kind("power-gradient", "Backward through a power", TOPIC)
def power_gradient(rng: Random) -> Question:
    a, n, factor = rng.choice([2, 4, 5]), rng.choice([-1, 2, 3]), rng.choice([-2, 3, 6, 7])
    slope = n * a ** (n - 1)
    wrong_power = "power-slope", "The slope of a power is not n · xⁿ⁻¹"
    return Question(
        f"a = Value({a}), b = a ** {n} and c = b * {factor}. After c.backward(), what is a.grad?",
        Number(factor * slope),
        lines(
            f"b.grad is {num(factor)}. Multiply it by the slope of the power, n · aⁿ⁻¹.",
            f"  {num(factor)} × {term(n)} × {num(a ** (n - 1))} = {num(factor * slope)}",
        ),
        (
            chain_broken(slope),
            slip(factor * n * a**n, *wrong_power, "The exponent also goes down by one."),
            slip(factor * slope / n, *wrong_power, "The exponent also comes out in front."),
        ),
    )


@kind("stale-gradient", "A backward pass that does not clear", TOPIC)
def stale_gradient(rng: Random) -> Question:
    inner, outer = rng.sample(range(2, 8), 2)
    once = inner * outer
    return Question(
        f"b = a * {inner} and c = b * {outer}. A faulty backward sets c.grad to one and adds the "
        "shares in order, but clears nothing. What is a.grad after it has been called twice?",
        Count(3 * once),
        lines(
            "In the second call, b hands on its old gradient along with the new one.",
            f"  first call:   b.grad = {outer},  a.grad = {once}",
            f"  second call:  b.grad = {2 * outer}",
            f"  {once} + {inner} × {2 * outer} = {3 * once}",
        ),
        (
            _one_share(once),
            slip(
                Count(2 * once),
                "stale-gradients",
                "The inner gradients are stale too",
                "That would be so if b were cleared. It still holds the first call's gradient.",
            ),
        ),
    )


@kind("broadcast-gradient", "Backward through a broadcast", TOPIC)
def broadcast_gradient(rng: Random) -> Question:
    d_out = [rng.sample(SMALL, 2) for _ in "ab"]
    across, down = d_out[0], [gradients[0] for gradients in d_out]
    shape = rng.choice([(2,), (1, 2), (2, 1)])
    shares, others = (across, down) if shape == (2, 1) else (down, across)
    way = "along the first row" if shares is across else "down the first column"
    return Question(
        f"y = x + b, and the gradient of y is {d_out}. b has the shape {shape}. "
        "What is the gradient of b's first entry?",
        Number(sum(shares)),
        lines(
            f"That entry was copied {way}, so add those gradients.",
            f"  {added(shares)} = {num(sum(shares))}",
        ),
        (
            _averaged(sum(shares) / 2),
            _one_share(shares[0]),
            slip(
                sum(others),
                "wrong-axis",
                "Reduced along the wrong axis",
                "Line the shapes up from the right. Sum along the axis that b lacks, or has as 1.",
            ),
        ),
    )


@kind("broadcast-product", "A weight that scales a batch", TOPIC)
def broadcast_product(rng: Random) -> Question:
    x, d_out, w = rng.sample(SMALL, 3), rng.sample(SMALL, 3), rng.choice(SMALL)
    shares = [value * gradient for value, gradient in zip(x, d_out, strict=True)]
    return Question(
        f"The tensor x holds {x}, w holds [{w}], and y = x * w. After y.backward({d_out}), "
        "what is the one entry of w.grad?",
        Number(sum(shares)),
        lines(
            "The share for w is d_out times x. w was broadcast, so sum it.",
            f"  {added(shares)} = {num(sum(shares))}",
        ),
        (
            _averaged(sum(shares) / 3),
            chain_broken(sum(x)),
            slip(
                w * sum(d_out),
                "own-factor",
                "Each factor gets its own value as its slope",
                "In x * w, the slope for w is the other factor.",
            ),
        ),
    )


@kind("init-deviation", "The size of the first weights", "training")
def init_deviation(rng: Random) -> Question:
    fan_in, fan_out = rng.sample([8, 18, 32, 50, 128, 200, 512], 2)
    deviation = (2 / fan_in) ** 0.5
    return Question(
        f"A layer of a ReLU network has {fan_in} inputs and {fan_out} outputs. "
        "What standard deviation of its weights keeps the signal's size steady?",
        Number(deviation),
        lines(
            "The variance is 2 / fan_in, and the deviation is its square root.",
            f"  √(2 / {fan_in}) = {num(deviation)}",
        ),
        (
            slip(
                2 / fan_in,
                "variance-for-deviation",
                "The variance is used as the deviation",
                "That is the variance. One step is left: its square root.",
            ),
            slip(
                (2 / fan_out) ** 0.5,
                "wrong-fan",
                "Divided by the number of outputs",
                "Each output adds up one term for each input.",
            ),
            slip(
                fan_in**-0.5,
                "wrong-variance",
                "The weights have another variance",
                "That suits a network with no activation. A ReLU halves the mean square.",
            ),
        ),
    )


@kind("signal-after-layers", "The signal, layer after layer", "training")
def signal_after_layers(rng: Random) -> Question:
    layers, scale = rng.randint(3, 6), rng.choice([0.8, 1, 1.5, 3, 4, 6])
    factor = scale / 2
    return Question(
        f"A signal with a mean square of one goes through {layers} layers, each with a ReLU after "
        f"it. The weights have the variance {scale} / fan_in. What mean square do you expect then?",
        Number(factor**layers),
        lines(
            f"Each layer multiplies the mean square by {scale}, and each ReLU halves it.",
            f"  {' × '.join([num(factor)] * layers)} = {num(factor**layers)}",
        ),
        (
            slip(
                scale**layers,
                "missing-activation",
                "The ReLU was skipped",
                "It sets half of the entries to 0, in every layer.",
            ),
            slip(
                factor ** (layers / 2),
                "variance-for-deviation",
                "The deviation is given for the variance",
                "That is the signal's typical size. The question asks for its square.",
            ),
        ),
    )

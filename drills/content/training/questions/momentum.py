"""Minibatches and momentum."""

import math
from random import Random

from drills.questions.keys import Count, Number
from drills.questions.posing import lines, num, term
from drills.questions.question import Question, kind
from drills.questions.slips import slip

TOPIC = "training"


@kind("steps-in-training", "Batches and epochs", TOPIC)
def steps_in_training(rng: Random) -> Question:
    examples, size = 50 * rng.randint(3, 12), rng.choice([16, 32, 64])
    epochs, (full, left) = rng.randint(3, 6), divmod(examples, size)
    batches = math.ceil(examples / size)
    return Question(
        f"You train on {examples} examples, in batches of {size}, for {epochs} epochs. Every epoch "
        "uses every example. How many steps is that?",
        Count(batches * epochs),
        lines(
            f"An epoch has {full} full batches, and one more for the {left} examples left over.",
            f"  {batches} × {epochs} = {batches * epochs}",
        ),
        (
            slip(
                Count(full * epochs),
                "remainder-dropped",
                "The examples that are left over are dropped",
                "They make one smaller batch at the end of each epoch.",
            ),
            slip(
                Count(batches),
                "one-epoch",
                "That is one epoch",
                "Each epoch deals out all of the examples again.",
            ),
        ),
    )


@kind("momentum-step", "One step with momentum", TOPIC)
def momentum_step(rng: Random) -> Question:
    weight, (velocity, gradient) = rng.randint(1, 3), rng.sample([-8, -6, -4, 2, 5, 10], 2)
    momentum, rate = rng.choice([0.5, 0.8, 0.9]), rng.choice([0.1, 0.2])
    new = momentum * velocity + gradient
    moved = round(weight - rate * new, 6)
    return Question(
        f"A weight is {weight}, its velocity is {num(velocity)} and its gradient is "
        f"{num(gradient)}. The momentum is {momentum}, and the learning rate is {rate}. "
        "What is the weight after one step?",
        Number(moved),
        lines(
            "Shrink the velocity and add the gradient. Then move against the new velocity.",
            f"  {momentum} × {term(velocity)} + {term(gradient)} = {num(new)}",
            f"  {weight} − {rate} × {term(new)} = {num(moved)}",
        ),
        (
            slip(
                round(weight - rate * velocity, 6),
                "old-moments",
                "The step uses the velocity from before this gradient",
                "Update the velocity first, and move by the new one.",
            ),
            slip(
                round(weight - rate * gradient, 6),
                "velocity-unused",
                "The weights move by the gradient alone",
                "That is plain descent. With momentum, the step follows the velocity.",
            ),
            slip(
                round(weight + rate * new, 6),
                "wrong-sign",
                "A step uphill",
                "The velocity gathers gradients, so it points to where the loss rises.",
            ),
        ),
    )


@kind("steady-speed", "How fast momentum gets", TOPIC)
def steady_speed(rng: Random) -> Question:
    gradient, momentum = rng.randint(2, 7), rng.choice([0.6, 0.75, 0.8, 0.9, 0.95])
    rate = rng.choice([0.01, 0.02, 0.1])
    velocity = gradient / (1 - momentum)
    return Question(
        f"A weight's gradient is {gradient} at every step. The momentum is {momentum}, and the "
        f"learning rate is {rate}. After many steps, how far does the weight move in each one?",
        Number(rate * velocity),
        lines(
            "The velocity settles where it loses as much as the gradient adds.",
            f"  {gradient} / (1 − {momentum}) = {num(velocity)}",
            f"  {rate} × {num(velocity)} = {num(rate * velocity)}",
        ),
        (
            slip(
                rate * gradient,
                "velocity-unused",
                "The weights move by the gradient alone",
                "That is the first step. A steady gradient builds up in the velocity.",
            ),
            slip(
                velocity,
                "missing-learning-rate",
                "The learning rate was left out",
                "That is the velocity. The learning rate says how much of it to take.",
            ),
        ),
    )

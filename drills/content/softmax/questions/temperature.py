"""Temperature and entropy."""

import math
from collections.abc import Callable
from random import Random

from drills.questions.calculator import entropy, softmax, surprise
from drills.questions.keys import Choice, Number
from drills.questions.posing import added, distribution, lines, num, row, softmax_steps
from drills.questions.question import Question, kind
from drills.questions.slips import averaged_classes, base_ten, base_two, loss_slips, slip

_MEASURES: dict[str, Callable[[list[float]], float]] = {
    "entropy": entropy,
    "largest probability": max,
    "smallest probability": min,
}


@kind("tempered-probability", "A probability at a temperature", "softmax")
def tempered_probability(rng: Random) -> Question:
    scores, temperature = rng.sample(range(5), 3), rng.choice([0.5, 2, 2.5, 4])
    index = rng.randrange(3)
    scaled = [score / temperature for score in scores]
    return Question(
        f"The scores are {row(scores)} and the temperature is {temperature}. "
        f"What probability does the score {scores[index]} get?",
        Number(softmax(scaled)[index]),
        lines(
            f"Divide the scores by {temperature}, then take the softmax as usual.",
            *softmax_steps(scaled, index),
        ),
        (
            slip(
                softmax([score * temperature for score in scores])[index],
                "wrong-temperature",
                "Multiplied by the temperature",
                "Scores are divided by T, so that a high temperature shrinks their gaps.",
            ),
            slip(
                softmax(scores)[index],
                "wrong-temperature",
                "The temperature had no effect",
                "Divide by T before exponentiating. Afterwards it only cancels out.",
            ),
        ),
    )


@kind("entropy-by-hand", "The entropy of a distribution", "entropy")
def entropy_by_hand(rng: Random) -> Question:
    p = distribution(rng, 3, parts=rng.choice([10, 20]))
    terms, nats = [each * surprise(each) for each in p], entropy(p)
    return Question(
        f"What is the entropy of {row(p)}, in nats?",
        Number(nats),
        lines(
            "Weight each outcome's surprise by its probability, and add.",
            *(f"  −{num(q)} × ln {num(q)} = {num(t)}" for q, t in zip(p, terms, strict=True)),
            f"  {added(terms)} = {num(nats)}",
        ),
        (
            *loss_slips(nats),
            averaged_classes(nats / len(p)),
            slip(
                sum(map(surprise, p)),
                "missing-term",
                "The surprises are not weighted",
                "Entropy is an average: each −ln p counts as often as it happens, p of the time.",
            ),
        ),
    )


@kind("largest-entropy", "The largest possible entropy", "entropy")
def largest_entropy(rng: Random) -> Question:
    classes = rng.randint(3, 200)
    nats = entropy([1 / classes] * classes)
    return Question(
        f"What is the largest entropy that a distribution over {classes} classes can have, "
        "in nats?",
        Number(nats),
        lines(
            "Entropy peaks when every class is equally likely.",
            f"  −{classes} × (1/{classes}) × ln(1/{classes}) = ln {classes} = {num(nats)}",
        ),
        (
            base_ten(nats),
            base_two(nats),
            slip(
                1,
                "log-base",
                "Entropy does not stop at 1",
                "It would only with logs to base C. In nats, more classes allow more doubt.",
            ),
            slip(
                math.log(classes) / classes,
                "missing-term",
                "Only one class was counted",
                "Every class adds a term of that size.",
            ),
        ),
    )


@kind("temperature-direction", "Which way temperature pushes", "entropy")
def temperature_direction(rng: Random) -> Question:
    scores = rng.sample(range(-1, 4), 3)
    before, after = rng.sample([0.5, 0.8, 1, 1.5, 2, 5], 2)
    name, measure = rng.choice(list(_MEASURES.items()))
    old, new = (softmax([score / t for score in scores]) for t in (before, after))
    answer, opposite = ("up", "down") if measure(new) > measure(old) else ("down", "up")
    options = ("up", "down", "same")
    return Question(
        f"The scores are {row(scores)}. The temperature goes from {before} to {after}. "
        f"Does the {name} go up, go down, or stay the same?",
        Choice(answer, options),
        lines(
            "A higher temperature flattens the distribution, and a lower one sharpens it.",
            f"  T = {before:<3}  {row(old)}",
            f"  T = {after:<3}  {row(new)}",
            f"The {name} goes {answer}, from {num(measure(old))} to {num(measure(new))}.",
        ),
        (
            slip(
                Choice(opposite, options),
                "wrong-temperature",
                "Temperature works the other way",
                "Dividing by a larger T shrinks the gaps. The classes draw level and doubt grows.",
            ),
            slip(
                Choice("same", options),
                "scale-not-shift",
                "Scaling is not shifting",
                "Adding to every score changes nothing, but dividing them changes their gaps.",
            ),
        ),
    )

"""The loss from logits, and label smoothing."""

import math
from random import Random

from drills.questions.calculator import (
    cross_entropy,
    cross_entropy_logits,
    logsumexp,
    softmax,
    surprise,
)
from drills.questions.keys import Count, Number
from drills.questions.posing import distribution, lines, logsumexp_steps, num, one_hot, row, term
from drills.questions.question import Question, Slip, kind
from drills.questions.slips import averaged_classes, base_ten, lost_minus, read_favourite, slip


def _smoothed(target: int, classes: int, epsilon: float) -> list[float]:
    return [(1 - epsilon) * hot + epsilon / classes for hot in one_hot(target, classes)]


def _others_only(answer: float) -> Slip:
    advice = "Some books do that. Here the true class has a share too, so each gets ε / C."
    return slip(answer, "smoothing-others-only", "ε went to the wrong classes only", advice)


@kind("loss-from-scores", "A loss straight from scores", "cross-entropy")
def loss_from_scores(rng: Random) -> Question:
    scores = rng.sample(range(-1, 5), 3)
    favourite = scores.index(max(scores))
    target = rng.choice([index for index in range(3) if index != favourite])
    loss = cross_entropy_logits(scores, target)
    return Question(
        f"The logits are {row(scores)} and the target is class {target}, counting from 0. "
        "What is the cross entropy, in nats?",
        Number(loss),
        lines(
            "The loss is the log-sum-exp minus the target's own score.",
            *logsumexp_steps(scores),
            f"  {num(logsumexp(scores))} − {term(scores[target])} = {num(loss)}",
        ),
        (
            lost_minus(loss),
            read_favourite(cross_entropy_logits(scores, favourite)),
            slip(
                cross_entropy_logits(softmax(scores), target),
                "extra-softmax",
                "Softmax was applied twice",
                "The log-sum-exp already does the normalising. Give it the raw scores.",
            ),
        ),
    )


@kind("confident-miss", "The loss of a confident miss", "cross-entropy")
def confident_miss(rng: Random) -> Question:
    high, low = 5 * rng.randint(4, 60), -5 * rng.randint(4, 40)
    scores = [high, 0, low]
    loss = round(cross_entropy_logits(scores, 2))
    return Question(
        f"The logits are {row(scores)} and the last class is the true one. "
        "To the nearest whole nat, what is the true cross entropy? You need no calculator.",
        Count(loss),
        lines(
            f"The first score is so far ahead that the log-sum-exp is {high}, to many digits.",
            f"  {high} − ({num(low)}) = {num(loss)}",
        ),
        (
            slip(
                surprise(1e-12),
                "log-of-softmax",
                "That is the ceiling of a clip",
                "A clip at 1e-12 stops there. The true loss goes on growing with the gap.",
            ),
            slip(
                math.inf,
                "log-of-softmax",
                "The probability was formed first",
                "A probability that rounds to 0 still has a finite log. Work from the scores.",
            ),
            slip(
                Count(-low),
                "missing-softmax",
                "The log-sum-exp is missing",
                "What counts is how far the true score lies below the leader, not below 0.",
            ),
            lost_minus(loss),
        ),
    )


@kind("smoothed-label", "A smoothed label", "cross-entropy")
def smoothed_label(rng: Random) -> Question:
    classes, epsilon = rng.randint(3, 10), rng.choice([0.1, 0.12, 0.15, 0.2, 0.24, 0.3, 0.36])
    true_class, other_class, *_ = _smoothed(0, classes, epsilon)
    advice = "The ε that is taken away is shared among all C classes, the true one included."
    if rng.random() < 0.6:
        which, share, kept = "the true class", true_class, 1 - epsilon
        slips = [slip(kept, "missing-term", "The share ε / C is missing", advice)]
    else:
        which, share, kept = "each wrong class", other_class, 0
        slips = [
            slip(epsilon, "not-normalised", "ε was not shared out", advice),
            _others_only(epsilon / (classes - 1)),
        ]
    return Question(
        f"A label over {classes} classes is smoothed with ε = {epsilon}, which is spread over "
        f"all the classes. What weight does {which} have now?",
        Number(share),
        lines(
            "The one-hot label is scaled by 1 − ε, and then every class gets ε / C.",
            f"  {num(kept)} + {epsilon} / {classes} = {num(share)}",
        ),
        tuple(slips),
    )


@kind("smoothed-loss", "The loss against a smoothed label", "cross-entropy")
def smoothed_loss(rng: Random) -> Question:
    p, epsilon = sorted(distribution(rng, 2, parts=50), reverse=True), rng.choice([0.1, 0.2, 0.4])
    label = _smoothed(0, 2, epsilon)
    loss = cross_entropy(p, label)
    return Question(
        f"A model predicts {row(p)} and the first class is true. The label is smoothed with "
        f"ε = {epsilon}, spread over both classes. What is the cross entropy, in nats?",
        Number(loss),
        lines(
            f"The smoothed label is {row(label)}, so both classes count.",
            f"  −{num(label[0])} × ln {p[0]} − {num(label[1])} × ln {p[1]} = {num(loss)}",
        ),
        (
            slip(
                surprise(p[0]),
                "missing-term",
                "The label was not smoothed",
                "A smoothed label has no zeros, so every class adds a term to the loss.",
            ),
            _others_only(cross_entropy(p, [1 - epsilon, epsilon])),
            averaged_classes(loss / 2),
            base_ten(loss),
            lost_minus(loss),
        ),
    )

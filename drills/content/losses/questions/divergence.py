"""KL divergence, and softmax in one pass."""

import math
from itertools import permutations
from random import Random

from drills.questions.calculator import cross_entropy, entropy
from drills.questions.keys import Number
from drills.questions.posing import added, lines, num, row
from drills.questions.question import Question, Slip, kind
from drills.questions.slips import base_ten, slip


def _kl(p: list[float], q: list[float]) -> float:
    return cross_entropy(q, p) - entropy(p)


def _negative(divergence: float) -> Slip:
    advice = "KL is never negative. The ratio inside the log is p / q."
    return slip(-divergence, "wrong-sign", "The sign is reversed", advice)


def _entropy_left_in(answer: float) -> Slip:
    advice = "KL is only the extra cost of using q. Subtract p's own entropy, which nobody avoids."
    return slip(answer, "missing-term", "That is the cross entropy", advice)


@kind("kl-by-hand", "A KL divergence", "entropy")
def kl_by_hand(rng: Random) -> Question:
    # The terms of two near distributions all but cancel, which leaves only rounding to mark.
    shares = rng.choice([(a, b) for a, b in permutations(range(1, 20), 2) if abs(a - b) >= 4])
    p, q = ([share / 20, (20 - share) / 20] for share in shares)
    pairs, divergence = list(zip(p, q, strict=True)), _kl(p, q)
    terms = [a * math.log(a / b) for a, b in pairs]
    return Question(
        f"p is {row(p)} and q is {row(q)}. What is KL(p‖q), in nats?",
        Number(divergence),
        lines(
            "Weight each log-ratio by p, and add. A term may be negative; the total may not.",
            *(f"  {a} × ln({a} / {b}) = {num(a * math.log(a / b))}" for a, b in pairs),
            f"  {added(terms)} = {num(divergence)}",
        ),
        (
            slip(
                _kl(q, p),
                "swapped-arguments",
                "That is KL(q‖p)",
                "KL is not symmetric. The first distribution supplies the weights.",
            ),
            _negative(divergence),
            _entropy_left_in(cross_entropy(q, p)),
            base_ten(divergence),
        ),
    )


@kind("kl-from-uniform", "The divergence from a uniform guess", "entropy")
def kl_from_uniform(rng: Random) -> Question:
    classes = rng.randint(4, 50)
    most = math.log(classes)
    own = round(most * rng.uniform(0.2, 0.8), 1)
    return Question(
        f"p is a distribution over {classes} classes with an entropy of {own} nats, and q is "
        "uniform over the same classes. What is KL(p‖q), in nats?",
        Number(most - own),
        lines(
            f"Whatever happens, q's surprise is ln {classes}, so that is the cross entropy. "
            "KL is the cross entropy minus the entropy.",
            f"  ln {classes} − {own} = {num(most)} − {own} = {num(most - own)}",
        ),
        (_entropy_left_in(most), _negative(most - own), base_ten(most, plus=-own)),
    )


@kind("running-total", "One step of softmax in one pass", "stability")
def running_total(rng: Random) -> Question:
    peak, total = rng.randint(2, 9), rng.randint(11, 35) / 10
    score = peak + rng.choice([-2, -1, 1, 1, 2, 2, 3])
    top = max(peak, score)
    updated = total * math.exp(peak - top) + math.exp(score - top)
    if score > peak:
        advice = "The old terms were measured from the old maximum. Multiply by exp(old − new)."
        slips = (
            slip(total + 1, "missing-rescale", "The old total was not rescaled", advice),
            slip(total * math.exp(top - peak) + 1, "wrong-sign", "Rescaled upwards", advice),
        )
    else:
        advice = "The maximum has not moved, so the new term is exp(score − m), less than 1."
        slips = (
            slip(total + 1, "wrong-shift", "The new score was taken as the maximum", advice),
            slip(total + math.exp(score), "no-shift", "The new term was not shifted", advice),
        )
    return Question(
        f"So far the largest score is m = {peak}, and the sum of exp(x − m) is s = {num(total)}. "
        f"The next score is {score}. What is s once both have been updated?",
        Number(updated),
        lines(
            f"The maximum is now {top}. Measure the old total and the new term from it.",
            f"  {num(total)} × exp({peak} − {top}) + exp({score} − {top}) = {num(updated)}",
        ),
        slips,
    )

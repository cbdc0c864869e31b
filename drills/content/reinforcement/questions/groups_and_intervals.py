"""GRPO, and whether it helped."""

import math
from random import Random

from drills.questions.keys import Count, Number
from drills.questions.posing import added, lines, num, row, term
from drills.questions.question import Question, kind
from drills.questions.slips import slip, summed

TOPIC = "reinforcement-learning"


@kind("advantage-in-group", "An advantage within a group", TOPIC)
def advantage_in_group(rng: Random) -> Question:
    size = rng.choice([4, 5, 8, 10])
    right = rng.randint(1, size - 1)
    mean = right / size
    variance = mean * (1 - mean)
    advantage = (1 - mean) / math.sqrt(variance)
    return Question(
        f"In a group of {size} answers, the number that are right is {right}. Those earn one point "
        "and the rest none. What is a right answer's normalised advantage? Ignore eps.",
        Number(advantage),
        lines(
            f"The mean is {num(mean)}. The variance is the mean squared distance from it.",
            f"  ({right} × {num(1 - mean)}² + {size - right} × {num(mean)}²) / {size}"
            f" = {num(variance)}",
            f"  (1 − {num(mean)}) / √{num(variance)} = {num(advantage)}",
        ),
        (
            slip(
                1 - mean,
                "missing-scale",
                "The result is not normalised",
                "Divide by the group's deviation too.",
            ),
            slip(
                (1 - mean) / variance,
                "variance-for-deviation",
                "Divided by the variance",
                "The deviation is its square root.",
            ),
        ),
    )


@kind("chance-of-silence", "A group that teaches nothing", TOPIC)
def chance_of_silence(rng: Random) -> Question:
    p, size = rng.choice([0.3, 0.35, 0.4, 0.6, 0.65, 0.7]), rng.randint(2, 4)
    right, wrong = p**size, (1 - p) ** size
    advice = "A group is silent when its answers are all right, and also when they are all wrong."
    return Question(
        f"Each answer is right with a chance of {p}, and is marked right or wrong. What is the "
        f"chance that every advantage in a group of {size} is zero?",
        Number(right + wrong),
        lines(
            "The answers must be all right, or all wrong.",
            f"  {p}^{size} + {num(1 - p)}^{size} = {num(right + wrong)}",
        ),
        tuple(slip(one, "missing-term", "A term is missing", advice) for one in (right, wrong)),
    )


@kind("weight-in-long-answer", "A mean within each answer", TOPIC)
def weight_in_long_answer(rng: Random) -> Question:
    short, long = rng.randint(2, 4), rng.choice([8, 10, 20, 25])
    advantage = rng.choice([-0.5, -1, -2])
    weight = advantage / long / 2
    return Question(
        f"A batch has two answers, of {short} and {long} tokens. The longer has the advantage "
        f"{num(advantage)}. The loss takes a mean within each answer, and then over the answers. "
        "What weight, with its sign, does each token of the longer answer get?",
        Number(weight),
        lines(
            "Divide the advantage by the answer's own length, and by the number of answers.",
            f"  {num(advantage)} / {long} / 2 = {num(weight)}",
        ),
        (
            slip(
                advantage / (short + long),
                "wrong-divisor",
                "That is one mean over all the tokens",
                "Here each answer is averaged first, over its own length.",
            ),
            summed(advantage / long),
        ),
    )


@kind("grpo-token-weight", "A token's weight in GRPO", TOPIC)
def grpo_token_weight(rng: Random) -> Question:
    tokens, advantage = rng.choice([2, 4, 5]), rng.choice([-1, -0.5, 0.5, 1])
    (p, ref), kl_weight = rng.choice([(0.2, 0.6), (0.1, 0.4), (0.8, 0.2)]), rng.choice([0.2, 0.4])
    penalty = kl_weight * (1 - ref / p)
    weight = round((advantage - penalty) / tokens, 6)
    return Question(
        f"A fresh batch has {tokens} answer tokens, so every ratio is one. A token has the "
        f"advantage {num(advantage)} and the probability {p}, and the reference gives it {ref}. "
        f"The KL weight is {kl_weight}. What weight does gpt_backward get for it?",
        Number(weight),
        lines(
            "Take the penalty's slope from the advantage, and divide by the number of tokens.",
            f"  {kl_weight} × (1 − {ref} / {p}) = {num(penalty)}",
            f"  ({num(advantage)} − {term(penalty)}) / {tokens} = {num(weight)}",
        ),
        (
            slip(
                (advantage + penalty) / tokens,
                "penalty-sign",
                "The penalty pushes away from the reference",
                "It holds back a token that the model likes more than the reference does.",
            ),
            slip(
                advantage / tokens,
                "penalty-gradient-missing",
                "The penalty is in the loss only",
                "k3 has a slope too, which is 1 − r.",
            ),
            summed(weight * tokens),
        ),
    )


@kind("gain-of-a-resample", "One paired resample", "evaluation")
def gain_of_a_resample(rng: Random) -> Question:
    before, after = rng.sample(range(7), 4), rng.sample(range(2, 10), 4)
    drawn = rng.sample(range(4), 3)
    picks = rng.sample([*drawn, drawn[0]], 4)
    gains = [new - old for old, new in zip(before, after, strict=True)]
    mean = sum(gains[n] for n in picks) / 4
    return Question(
        f"Four questions score {row(before)} before training and {row(after)} after it. A paired "
        f"resample draws the indices {row(picks)}, counted from zero. What is its mean gain?",
        Number(mean),
        lines(
            f"The gains are {row(gains)}. Count each as often as it was drawn.",
            f"  ({added(gains[n] for n in picks)}) / 4 = {num(mean)}",
        ),
        (
            slip(
                sum(gains[n] for n in drawn) / 3,
                "repeat-dropped",
                "A question that was drawn twice counts once",
                "The repeats are what make resamples differ.",
            ),
            slip(
                sum(gains) / 4,
                "resamples-alike",
                "That is the mean of the questions as given",
                "A resample holds only the questions that were drawn.",
            ),
        ),
    )


@kind("questions-for-precision", "Narrowing an interval", "evaluation")
def questions_for_precision(rng: Random) -> Question:
    questions, wanted, factor = 50 * rng.randint(1, 5), rng.randint(2, 4), rng.randint(2, 5)
    needed = questions * factor**2
    return Question(
        f"On {questions} questions, a gain's interval is {wanted * factor} points wide. About how "
        f"many such questions would make it {wanted} points wide?",
        Count(needed),
        lines(
            "The width shrinks with the root of the number of questions.",
            f"  {questions} × ({wanted * factor} / {wanted})² = {needed}",
        ),
        (
            slip(
                Count(questions * factor),
                "no-square-root",
                "The width is taken to shrink as fast as the test grows",
                "Half the width costs four times the questions.",
            ),
        ),
    )

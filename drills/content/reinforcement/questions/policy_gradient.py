"""REINFORCE, baselines, and the KL from samples."""

import math
from random import Random

from drills.questions.keys import Number
from drills.questions.posing import added, lines, num, row, term
from drills.questions.question import Question, kind
from drills.questions.slips import slip, summed

TOPIC = "reinforcement-learning"


@kind("reinforce-by-hand", "The REINFORCE loss", TOPIC)
def reinforce_by_hand(rng: Random) -> Question:
    good, bad = rng.choice([1, 2, 3]), rng.choice([-0.5, -1, -2])
    first, second = [-rng.randint(1, 4) for _ in range(3)], -rng.randint(1, 5)
    terms = [-good * sum(first), -bad * second]
    loss = sum(terms) / 4
    return Question(
        f"An answer has the advantage {good}, and its tokens' log-probabilities are {row(first)}. "
        f"Another has the advantage {num(bad)}, and a single token at {num(second)}. What is the "
        "REINFORCE loss, as a mean over the tokens?",
        Number(loss),
        lines(
            "Each token adds minus its advantage times its log-probability.",
            f"  −{good} × {term(sum(first))} = {num(terms[0])}",
            f"  {num(-bad)} × {term(second)} = {num(terms[1])}",
            f"  ({added(terms)}) / 4 = {num(loss)}",
        ),
        (
            slip(-loss, "wrong-sign", "The minus sign is lost", "A loss is minus the gain."),
            summed(sum(terms)),
            slip(
                sum(terms) / 2,
                "divided-by-answers",
                "Divided by the number of answers",
                "This mean is over the tokens of both answers.",
            ),
        ),
    )


@kind("advantage-over-others", "Leaving one out", TOPIC)
def advantage_over_others(rng: Random) -> Question:
    own, *others = rewards = rng.sample(range(10), rng.choice([3, 5]))
    baseline = sum(others) / len(others)
    return Question(
        f"The answers to a prompt earn {row(rewards)}. With the leave-one-out baseline, what is "
        "the first answer's advantage?",
        Number(own - baseline),
        lines(
            "The baseline is the mean of the other rewards.",
            f"  ({added(others)}) / {len(others)} = {num(baseline)}",
            f"  {own} − {num(baseline)} = {num(own - baseline)}",
        ),
        (
            slip(
                own - sum(rewards) / len(rewards),
                "own-reward-included",
                "An answer is part of its own baseline",
                "Leave it out of the total, and out of the count.",
            ),
            slip(
                baseline,
                "baseline-for-advantage",
                "That is the baseline",
                "The advantage is the reward minus that.",
            ),
        ),
    )


@kind("reward-moves-logit", "What one draw says", TOPIC)
def reward_moves_logit(rng: Random) -> Question:
    p, (reward, baseline) = rng.choice([0.1, 0.2, 0.3, 0.6, 0.8]), rng.sample(range(1, 7), 2)
    slope = round((reward - baseline) * (1 - p), 6)
    return Question(
        f"A policy draws a token whose probability is {p}. It earns {reward}, and the baseline is "
        f"{baseline}. What does this draw estimate for the slope of the mean reward, with respect "
        "to that token's logit?",
        Number(slope),
        lines(
            "Multiply the advantage by the slope of ln p for its own logit, which is 1 − p.",
            f"  ({reward} − {baseline}) × (1 − {p}) = {num(slope)}",
        ),
        (
            slip(
                reward * (1 - p),
                "baseline-missing",
                "The baseline is not subtracted",
                "The slope is weighted by the advantage.",
            ),
            slip(
                -slope,
                "wrong-sign",
                "That is the slope of the loss",
                "A token that beats the baseline raises the mean reward as its logit rises.",
            ),
        ),
    )


@kind("kl-of-draws", "KL from a few draws", TOPIC)
def kl_of_draws(rng: Random) -> Question:
    model = [-rng.randint(2, 6) / 2 for _ in range(3)]
    gaps = rng.sample([rng.choice([1.5, 2]), rng.choice([0.5, 1]), -0.5], 3)
    reference = [own - gap for own, gap in zip(model, gaps, strict=True)]
    kl = sum(gaps) / 3
    return Question(
        f"A model draws three tokens, with the log-probabilities {row(model)}. The reference gives "
        f"them {row(reference)}. What is the mean of k1?",
        Number(kl),
        lines(
            "k1 is the model's log-probability minus the reference's.",
            f"  ({added(gaps)}) / 3 = {num(kl)}",
        ),
        (
            slip(-kl, "swapped-arguments", "The ratio is upside down", "The model comes first."),
            slip(
                sum(map(abs, gaps)) / 3,
                "absolute-log-ratio",
                "k1 is the size of the gap",
                "A token's k1 may be negative, and has to stay so.",
            ),
            summed(sum(gaps)),
        ),
    )


@kind("k3-by-hand", "The estimate k3", TOPIC)
def k3_by_hand(rng: Random) -> Question:
    p, ref = rng.sample([0.05, 0.1, 0.2, 0.4, 0.8], 2)
    r = ref / p
    k3 = r - 1 - math.log(r)
    return Question(
        f"A model draws a token with probability {p}. The reference gives it {ref}. What is k3?",
        Number(k3),
        lines(
            "r is the reference's probability over the model's.",
            f"  {ref} / {p} = {num(r)}",
            f"  {num(r)} − 1 − ln {num(r)} = {num(k3)}",
        ),
        (
            slip(
                1 / r - 1 + math.log(r),
                "swapped-arguments",
                "The ratio is upside down",
                "Only with the reference on top does r average 1.",
            ),
            slip(r - 1 + math.log(r), "log-term-added", "k3 adds ln r", "It is r − 1 − ln r."),
        ),
    )


@kind("last-token-pay", "A shaped reward", TOPIC)
def last_token_pay(rng: Random) -> Question:
    reward, beta = rng.randint(1, 3), rng.choice([0.1, 0.2, 0.5])
    own, ref = rng.sample([-0.5, -1, -2, -3, -4], 2)
    shaped = round(reward - beta * (own - ref), 6)
    return Question(
        f"An answer earns {reward}. Its last token's log-probability is {num(own)} under the model "
        f"and {num(ref)} under the reference. β is {beta}. What is that token's shaped reward?",
        Number(shaped),
        lines(
            "The last token collects the reward, and pays β · k1 like any other.",
            f"  {num(own)} − {term(ref)} = {num(own - ref)}",
            f"  {reward} − {beta} × {term(own - ref)} = {num(shaped)}",
        ),
        (
            slip(
                reward + beta * (own - ref),
                "wrong-sign",
                "Drifting is rewarded",
                "A token that the model likes more than the reference does has to pay.",
            ),
            slip(reward - (own - ref), "missing-beta", "β was left out", "It multiplies k1."),
            slip(
                reward,
                "penalty-overwritten",
                "The reward replaces the last penalty",
                "The model chose that token too, so it still owes its penalty.",
            ),
        ),
    )

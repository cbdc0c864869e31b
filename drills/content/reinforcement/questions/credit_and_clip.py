"""Returns, GAE, and PPO's clip."""

import math
from random import Random

from drills.questions.keys import Number
from drills.questions.posing import lines, num, row, term
from drills.questions.question import Question, Slip, kind
from drills.questions.slips import no_exp, slip, summed

TOPIC = "reinforcement-learning"


def undiscounted(answer: float) -> Slip:
    advice = "Whatever lies a step ahead is multiplied by γ."
    return slip(answer, "missing-discount", "γ was left out", advice)


@kind("return-by-hand", "A discounted return", TOPIC)
def return_by_hand(rng: Random) -> Question:
    a, b, c, d = rewards = rng.sample(range(1, 9), 4)
    gamma = rng.choice([0.5, 0.8, 0.9])
    second = b + gamma * c
    first = round(a + gamma * second, 6)
    return Question(
        f"Four steps earn {row(rewards)}, and their done flags are [False, False, True, True]. "
        f"γ is {gamma}. What is the first step's return?",
        Number(first),
        lines(
            "The episode ends with the third step. Work back from there.",
            f"  {b} + {gamma} × {c} = {num(second)}",
            f"  {a} + {gamma} × {num(second)} = {num(first)}",
        ),
        (
            slip(
                first + gamma**3 * d,
                "done-ignored",
                "One episode leaks into the one before",
                "The fourth step belongs to another episode.",
            ),
            slip(
                a + gamma * b,
                "done-reward-lost",
                "An episode's last reward is lost",
                "A step whose flag is True still belongs to its episode.",
            ),
            undiscounted(a + b + c),
        ),
    )


@kind("surprise-of-a-step", "The surprise of a step", TOPIC)
def surprise_of_a_step(rng: Random) -> Question:
    before, after = rng.sample(range(2, 9), 2)
    reward, gamma = rng.choice([-1, 1, 2]), rng.choice([0.5, 0.8, 0.9])
    delta = round(reward + gamma * after - before, 6)
    return Question(
        f"The critic's value is {before} before a step and {after} after it. The step earns "
        f"{num(reward)}, the episode goes on, and γ is {gamma}. What is δ?",
        Number(delta),
        lines(
            "Take the reward and the discounted outlook after it, less the outlook before.",
            f"  {num(reward)} + {gamma} × {after} − {before} = {num(delta)}",
        ),
        (
            undiscounted(reward + after - before),
            slip(
                reward - before,
                "cut-off-as-end",
                "The step is treated as a true end",
                "The episode goes on, so the next value counts.",
            ),
        ),
    )


@kind("gae-by-hand", "An advantage by GAE", TOPIC)
def gae_by_hand(rng: Random) -> Question:
    a, b, c = deltas = rng.sample([-2, -1, 1, 2, 4, 5], 3)
    gamma, lam = rng.choice([0.8, 0.9]), 0.5

    def faded(factor: float) -> float:
        return round(a + factor * (b + factor * c), 6)

    fade = gamma * lam
    return Question(
        f"An episode's three surprises δ are {row(deltas)}. γ is {gamma} and λ is {lam}. What "
        "advantage does GAE give the first step?",
        Number(faded(fade)),
        lines(
            f"Work back from the end. Each step fades what follows by γ · λ, which is {num(fade)}.",
            f"  {num(b)} + {num(fade)} × {term(c)} = {num(b + fade * c)}",
            f"  {num(a)} + {num(fade)} × {term(b + fade * c)} = {num(faded(fade))}",
        ),
        (
            slip(
                faded(lam),
                "decay-without-gamma",
                "The advantages fade by λ alone",
                "A later surprise is discounted by γ as well.",
            ),
            slip(faded(gamma), "missing-lambda", "λ was left out", "That is GAE at λ = 1."),
        ),
    )


@kind("ratio-from-logs", "PPO's ratio", TOPIC)
def ratio_from_logs(rng: Random) -> Question:
    old, change = -rng.randint(2, 5), rng.choice([-0.7, -0.4, -0.2, 0.3, 0.5, 0.8])
    new, ratio = round(old + change, 1), math.exp(change)
    return Question(
        f"A token's log-probability was {num(old)} when it was drawn, and is {num(new)} now. What "
        "is its ratio?",
        Number(ratio),
        lines(
            "The ratio is the new probability over the old.",
            f"  exp({num(new)} − {term(old)}) = {num(ratio)}",
        ),
        (
            slip(1 / ratio, "swapped-arguments", "The ratio is upside down", "New goes on top."),
            slip(
                new / old,
                "ratio-of-logs",
                "Log-probabilities were divided",
                "Subtract the logs, and take the exponential.",
            ),
            no_exp(change),
        ),
    )


@kind("clipped-gain", "The smaller of two gains", TOPIC)
def clipped_gain(rng: Random) -> Question:
    ratio, advantage = rng.choice([0.4, 0.6, 1.5, 2]), rng.choice([-4, -3, -2, 2, 3])
    epsilon = rng.choice([0.1, 0.2])
    clipped = min(max(ratio, 1 - epsilon), 1 + epsilon)
    plain, held = round(ratio * advantage, 6), round(clipped * advantage, 6)
    gain = min(plain, held)
    return Question(
        f"A token's ratio is {ratio}, its advantage is {num(advantage)}, and ε is {epsilon}. What "
        "is its gain under PPO, before the loss changes the sign?",
        Number(gain),
        lines(
            f"The clipped ratio is {num(clipped)}. Multiply first, and then take the smaller.",
            f"  min({ratio} × {term(advantage)}, {num(clipped)} × {term(advantage)}) = {num(gain)}",
        ),
        (
            slip(
                max(plain, held),
                "max-for-min",
                "The more hopeful gain is taken",
                "Work out both products, with their signs, and keep the lower.",
            ),
            slip(-gain, "wrong-sign", "That is the loss", "The gain has the advantage's sign."),
        ),
    )


@kind("clipped-gradient", "The gradient of a token that went the wrong way", TOPIC)
def clipped_gradient(rng: Random) -> Question:
    tokens, advantage = rng.choice([4, 5, 10]), rng.choice([-3, -2, 2, 3])
    ratio = rng.choice([0.4, 0.5, 0.6] if advantage > 0 else [1.5, 2, 3])
    gradient = round(-ratio * advantage / tokens, 6)
    return Question(
        f"PPO's loss is a mean over {tokens} tokens, with ε = 0.2. A token has the ratio {ratio} "
        f"and the advantage {num(advantage)}. What is the loss's gradient for its log-probability?",
        Number(gradient),
        lines(
            "It has moved against its advantage, so the plain gain is the smaller, and is used.",
            f"  −{ratio} × {term(advantage)} / {tokens} = {num(gradient)}",
        ),
        (
            slip(
                0,
                "clipped-both-ways",
                "Every token outside the range is switched off",
                "Only a token that has moved the way that its advantage favours is let go.",
            ),
            slip(
                -advantage / tokens,
                "inner-slope-missing",
                "The slope of the exp is missing",
                "The ratio's slope for the log-probability is the ratio itself.",
            ),
            summed(gradient * tokens),
        ),
    )

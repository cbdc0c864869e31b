"""DPO on a whole model."""

import math
from random import Random

from drills.questions.calculator import sigmoid
from drills.questions.keys import Count, Number
from drills.questions.posing import lines, num, row, sigmoid_step, term
from drills.questions.question import Question, kind
from drills.questions.slips import slip, summed

TOPIC = "preferences"


@kind("usable-pairs", "Prompts that give a pair", TOPIC)
def usable_pairs(rng: Random) -> Question:
    mixed, right, wrong = rng.randint(1, 3), rng.randint(1, 2), rng.randint(1, 2)
    groups = [rng.sample([0, 1, rng.randint(0, 1)], 3) for _ in range(mixed)]
    groups += [[1, 1, 1]] * right + [[0, 0, 0]] * wrong
    rng.shuffle(groups)
    advice = "Answers that all earn the same show no preference, whether they are right or wrong."
    return Question(
        f"Each list holds the rewards of the answers to a prompt: {', '.join(map(row, groups))}. "
        "You pair a prompt's best answer with its worst, where it shows a preference. How many "
        "pairs do you get?",
        Count(mixed),
        lines(
            "Leave out the prompts whose answers are all right, and those that are all wrong.",
            f"  {len(groups)} − {right} − {wrong} = {mixed}",
        ),
        tuple(
            slip(Count(count), "ties-kept", "A row that ties still gives a pair", advice)
            for count in (len(groups), mixed + right)
        ),
    )


@kind("margin-from-chances", "A margin when both answers fall", TOPIC)
def margin_from_chances(rng: Random) -> Question:
    ref_good, ref_bad = rng.choice([0.5, 0.6]), rng.choice([0.2, 0.3, 0.4])
    good, bad = rng.choice([0.1, 0.2, 0.3]), rng.choice([0.01, 0.02])
    beta = rng.choice([0.1, 0.5])
    up, down = math.log(good / ref_good), math.log(bad / ref_bad)
    margin = beta * (up - down)
    return Question(
        f"During DPO, the chosen answer's probability falls from {ref_good} to {good}, and the "
        f"rejected answer's from {ref_bad} to {bad}. β is {beta}. What is the margin now?",
        Number(margin),
        lines(
            "Both gains are negative, but the margin looks only at their difference.",
            f"  ln({good} / {ref_good}) = {num(up)}",
            f"  ln({bad} / {ref_bad}) = {num(down)}",
            f"  {beta} × ({num(up)} − {term(down)}) = {num(margin)}",
        ),
        (
            slip(up - down, "missing-beta", "β was left out", "It multiplies the difference."),
            slip(
                beta * math.log(good / bad),
                "reference-ignored",
                "The reference is left out",
                "Each answer is measured against the probability that it began with.",
            ),
            slip(-margin, "wrong-sign", "A sign is flipped", "The chosen answer's gain is first."),
        ),
    )


@kind("pull-of-a-pair", "How hard a pair pulls", TOPIC)
def pull_of_a_pair(rng: Random) -> Question:
    pairs, beta = rng.choice([2, 4, 8]), rng.choice([0.1, 0.2, 0.4])
    margin = rng.choice([-2, -1, 1, 2, 3])
    pull = beta * sigmoid(-margin) / pairs
    return Question(
        f"A batch has {pairs} pairs, β is {beta}, and there is no SFT term. A pair's margin, with "
        f"β in it, is {num(margin)}. What weight does each token of its chosen answer get?",
        Number(pull),
        lines(
            "The pull is β · σ(−margin), over the number of pairs.",
            sigmoid_step(-margin),
            f"  {beta} × {num(sigmoid(-margin))} / {pairs} = {num(pull)}",
        ),
        (
            slip(
                beta * sigmoid(margin) / pairs,
                "complement",
                "The pairs that are already right pull hardest",
                "The pull fades as the margin grows, so the sigmoid takes minus the margin.",
            ),
            slip(pull / beta, "missing-beta", "β was left out", "The chain rule brings it out."),
            summed(pull * pairs),
        ),
    )

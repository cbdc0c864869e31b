"""Attention in tiles, beam search and speculative decoding."""

import math
from random import Random

from drills.questions.keys import Count, Number
from drills.questions.posing import lines, num, row
from drills.questions.question import Question, kind
from drills.questions.slips import slip

TOPIC = "inference"


@kind("merged-output", "Merging two parts", TOPIC)
def merged_output(rng: Random) -> Question:
    (a, b), (lse_a, lse_b) = rng.sample([2, 6, 10, 20], 2), rng.sample([1, 2, 3, 4], 2)
    share = 1 / (1 + math.exp(lse_b - lse_a))
    out = share * a + (1 - share) * b
    return Question(
        f"Over one set of keys, a query's output is {a} and its lse is {lse_a}. Over the rest, "
        f"they are {b} and {lse_b}. What is its output over all the keys?",
        Number(out),
        lines(
            "Each part counts in proportion to exp(lse).",
            f"  exp({lse_a}) / (exp({lse_a}) + exp({lse_b})) = {num(share)}",
            f"  {num(share)} × {a} + {num(1 - share)} × {b} = {num(out)}",
        ),
        (
            slip(
                (a + b) / 2,
                "missing-weights",
                "The terms are not weighted",
                "The part with the higher scores counts for more.",
            ),
            slip(
                (a * lse_a + b * lse_b) / (lse_a + lse_b),
                "missing-exp",
                "Logarithms are used as totals",
                "An lse is the log of a part's total.",
            ),
        ),
    )


@kind("faded-sum", "When the maximum rises", TOPIC)
def faded_sum(rng: Random) -> Question:
    peak, rise = rng.randint(1, 4), rng.randint(1, 2)
    blend, value = rng.choice([8, 12, 20, 30]), rng.randint(2, 6)
    new = blend * math.exp(-rise) + value
    return Question(
        f"A query's running maximum is {peak}, and its blend, the weighted sum of the values, "
        f"is {blend}. The next key scores {peak + rise}, and its value is {value}. What is the "
        "blend now, before any division?",
        Number(new),
        lines(
            "The old blend fades. The new key is the maximum, so its weight is 1.",
            f"  {blend} × exp({peak} − {peak + rise}) + {value} = {num(new)}",
        ),
        (
            slip(
                blend + value,
                "blend-not-rescaled",
                "The weighted sum is not rescaled",
                "It was measured against the old maximum.",
            ),
            slip(
                blend * math.exp(rise) + value,
                "wrong-shift",
                "Measured from the wrong maximum",
                "Against a higher maximum, the old terms get smaller.",
            ),
        ),
    )


@kind("score-memory", "Memory for the scores", TOPIC)
def score_memory(rng: Random) -> Question:
    heads, thousands = rng.choice([3, 5, 6, 12]), rng.choice([2, 3, 4, 8])
    size = 4 * heads * thousands**2
    return Question(
        f"Plain attention holds the scores of {heads} heads for {1000 * thousands} tokens, "
        "hidden ones too, in floats of four bytes. How many megabytes, of a million bytes "
        "each, is that?",
        Count(size),
        lines(
            "Each head has a score for every pair of tokens.",
            f"  {heads} × {1000 * thousands}² × 4 / 10⁶ = {size}",
        ),
        (
            slip(
                Count(size // 4),
                "numbers-for-bytes",
                "Numbers are counted, and not bytes",
                "Each score takes four bytes.",
            ),
            slip(
                Count(size // heads),
                "one-head",
                "That is one head",
                "Every head has a table of its own.",
            ),
        ),
    )


@kind("length-penalty", "A beam's final score", TOPIC)
def length_penalty(rng: Random) -> Question:
    total, length = -rng.choice([3, 6, 7, 10]), rng.choice([4, 9, 16])
    alpha = rng.choice([0.5, 2])
    score = total / length**alpha
    return Question(
        f"A beam's total log-probability is {num(total)}, over {length} new tokens. What score "
        f"does the final choice compare, with α = {alpha}?",
        Number(score),
        lines(
            "Divide the total by the length to the power α.",
            f"  {num(total)} / {length}^{alpha} = {num(score)}",
        ),
        (
            slip(
                total * length**alpha,
                "penalty-inverted",
                "The length penalty works the wrong way",
                "Dividing brings a long text's total closer to 0.",
            ),
            slip(
                total / length,
                "alpha-ignored",
                "The power α is left out",
                "That is the mean for each token, which is α = 1.",
            ),
        ),
    )


@kind("acceptance-chance", "Accepting a drafted token", TOPIC)
def acceptance_chance(rng: Random) -> Question:
    p, q = rng.sample([0.1, 0.2, 0.25, 0.4, 0.5, 0.8], 2)
    return Question(
        f"The draft model drew a token to which it gave the probability {q}. The target model "
        f"gives it {p}. What is the chance that it is accepted?",
        Number(min(1, p / q)),
        lines(
            "Divide the target's probability by the draft's. A chance stops at 1.",
            f"  min(1, {p} / {q}) = {num(min(1, p / q))}",
        ),
        (
            slip(
                min(1, q / p),
                "ratio-inverted",
                "The ratio is upside down",
                "A token that the target likes better always passes.",
            ),
            slip(
                p,
                "draft-ignored",
                "The chance of acceptance is the target's probability",
                "The token was already drawn with the draft's probability.",
            ),
        ),
    )


@kind("leftover-share", "Drawing after a rejection", TOPIC)
def leftover_share(rng: Random) -> Question:
    a, b = rng.sample([1, 2, 3, 4, 5], 2)
    tenths = [rng.randint(1, 3), rng.randint(1, 2)]
    draft = [tenths[0] / 10, tenths[1] / 10, 1 - sum(tenths) / 10]
    target = [draft[0] + a / 20, draft[1] + b / 20, draft[2] - (a + b) / 20]
    return Question(
        f"The draft's distribution is {row(draft)}, and the target's is {row(target)}. The "
        "drafted token is rejected. What is the chance that its replacement is the first of "
        "the three?",
        Number(a / (a + b)),
        lines(
            "The first two are owed something, and the last is not.",
            f"  {num(a / 20)} / ({num(a / 20)} + {num(b / 20)}) = {num(a / (a + b))}",
        ),
        (
            slip(
                target[0],
                "target-after-rejection",
                "After a rejection, the target is used as it stands",
                "Draw from what each token is still owed.",
            ),
            slip(
                a / 20,
                "not-normalised",
                "Not divided by the total",
                "The leftover must be scaled to sum to 1.",
            ),
        ),
    )

"""Masks and attention."""

import math
from random import Random

from drills.questions.calculator import softmax
from drills.questions.keys import Count, Number
from drills.questions.posing import added, lines, num, row, softmax_steps
from drills.questions.question import Question, kind
from drills.questions.slips import slip


@kind("masked-weight", "A weight under a mask", "attention")
def masked_weight(rng: Random) -> Question:
    scores = [half / 2 for half in rng.sample(range(-3, 6), 3)]
    hidden, index = rng.sample(range(3), 2)
    mask = [place != hidden for place in range(3)]
    allowed = [score for place, score in enumerate(scores) if mask[place]]
    kept = allowed.index(scores[index])
    return Question(
        f"The scores are {row(scores)} and the mask is {mask}, with True where attention is "
        f"allowed. What weight does the score {num(scores[index])} get?",
        Number(softmax(allowed)[kept]),
        lines("The masked score takes no part in the softmax.", *softmax_steps(allowed, kept)),
        (
            slip(
                softmax(scores)[index],
                "mask-after-softmax",
                "The masked score is still in the sum",
                "Mask before the softmax, so that the allowed weights sum to 1.",
            ),
            slip(
                softmax([*allowed, 0])[kept],
                "mask-with-zero",
                "The masked score was set to 0",
                "A score of 0 still adds e⁰ = 1 to the sum. Only −inf adds nothing.",
            ),
        ),
    )


@kind("scaled-score", "A scaled dot product", "attention")
def scaled_score(rng: Random) -> Question:
    size = rng.choice([2, 3, 4])
    query, key = (rng.choices([-2, -1, 1, 2, 3], k=size) for _ in range(2))
    products = [q * k for q, k in zip(query, key, strict=True)]
    dot = sum(products)
    return Question(
        f"The query is {row(query)} and the key is {row(key)}. "
        "What is their scaled attention score, before the softmax?",
        Number(dot / math.sqrt(size)),
        lines(
            f"Take the dot product, and divide by √d. Here d is {size}.",
            f"  {added(products)} = {num(dot)}",
            f"  {num(dot)} / √{size} = {num(dot / math.sqrt(size))}",
        ),
        (
            slip(
                dot,
                "missing-scale",
                "Not divided by √d",
                "Divide each dot product by √d, or longer vectors make the softmax ever sharper.",
            ),
            slip(
                dot / size,
                "wrong-scale",
                "Divided by d instead of √d",
                "Terms of mixed sign partly cancel, so d of them add up to about √d, not d.",
            ),
        ),
    )


@kind("attention-output", "The output of attention", "attention")
def attention_output(rng: Random) -> Question:
    scores = [half / 2 for half in rng.sample(range(6), 2)]
    values = rng.sample(range(1, 10), 2)
    weights = softmax(scores)

    def mix(shares: list[float]) -> float:
        return shares[0] * values[0] + shares[1] * values[1]

    return Question(
        f"A query's scores for two keys are {row(scores)}, already scaled. Their values are the "
        f"single numbers {values[0]} and {values[1]}. What is the output of attention?",
        Number(mix(weights)),
        lines(
            "Softmax turns the scores into weights, and the weights mix the values.",
            f"  softmax({row(scores)}) = {row(weights)}",
            f"  {num(weights[0])} × {values[0]} + {num(weights[1])} × {values[1]}"
            f" = {num(mix(weights))}",
        ),
        (
            slip(
                mix(scores),
                "missing-softmax",
                "The scores were used as weights",
                "Weights are positive and sum to 1. Take the softmax of the scores first.",
            ),
            slip(
                values[scores.index(max(scores))],
                "hard-maximum",
                "Only the best match was taken",
                "Attention blends every value. The best match just has the largest share.",
            ),
        ),
    )


@kind("causal-count", "What a causal mask allows", "attention")
def causal_count(rng: Random) -> Question:
    length = rng.randint(4, 16)
    allowed = length * (length + 1) // 2
    return Question(
        f"A causal mask for {length} tokens has the shape ({length}, {length}). "
        "How many of its entries allow attention?",
        Count(allowed),
        lines(
            "The first token sees 1 position, the second sees 2, and so on.",
            f"  1 + 2 + … + {length} = {length} × {length + 1} / 2 = {allowed}",
        ),
        (
            slip(
                Count(allowed - length),
                "off-by-one",
                "The diagonal was left out",
                "A token may attend to itself. Otherwise the first would have nothing to see.",
            ),
        ),
    )

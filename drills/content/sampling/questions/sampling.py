"""Sampling, top-k and top-p."""

from bisect import bisect_left
from itertools import accumulate
from random import Random

from drills.questions.calculator import softmax
from drills.questions.keys import Count, Number
from drills.questions.posing import added, distribution, lines, num, row
from drills.questions.question import Question, kind
from drills.questions.slips import counted_from_one, slip, unnormalised


def _running(p: list[float]) -> list[float]:
    """Rounded, so that totals compare as they do on paper."""
    return [round(total, 6) for total in accumulate(p)]


def _nucleus(p: list[float], threshold: float) -> int:
    return bisect_left(_running(p), threshold) + 1


def _sorted_totals(p: list[float]) -> tuple[str, str]:
    ranked = sorted(p, reverse=True)
    return f"  sorted  {row(ranked)}", f"  totals  {row(_running(ranked))}"


@kind("top-k-probability", "A probability after top-k", "sampling")
def top_k_probability(rng: Random) -> Question:
    p, k = distribution(rng, 5, parts=50), rng.choice([2, 3])
    kept = sorted(p, reverse=True)[:k]
    index = rng.randrange(k)
    share = kept[index] / sum(kept)
    return Question(
        f"Top-k with k = {k} is applied to {row(p)}. "
        f"What is the new probability of the token that had {kept[index]}?",
        Number(share),
        lines(
            f"Keep the {k} largest, and divide by their total.",
            f"  {added(kept)} = {num(sum(kept))}",
            f"  {kept[index]} / {num(sum(kept))} = {num(share)}",
        ),
        (
            unnormalised(kept[index]),
            slip(
                softmax(kept)[index],
                "extra-softmax",
                "Softmax of probabilities",
                "They are probabilities already. Dividing by their total keeps their ratios.",
            ),
        ),
    )


@kind("tokens-kept", "How many tokens top-p keeps", "sampling")
def tokens_kept(rng: Random) -> Question:
    p, threshold = distribution(rng, 5, parts=50), rng.choice([0.55, 0.65, 0.75, 0.85, 0.95])
    kept = _nucleus(sorted(p, reverse=True), threshold)
    return Question(
        f"Top-p with p = {threshold} is applied to {row(p)}. How many tokens are kept?",
        Count(kept),
        lines(
            "Sort from the largest down, and keep a running total.",
            *_sorted_totals(p),
            f"The total first reaches {threshold} with {kept} kept.",
        ),
        (
            slip(
                Count(kept - 1),
                "off-by-one",
                "The token that crosses p was dropped",
                "The kept tokens must reach p together, so the one that gets there stays.",
            ),
            slip(
                Count(_nucleus(p, threshold)),
                "not-sorted",
                "Added up without sorting",
                "The smallest set that reaches p starts from the likeliest token.",
            ),
        ),
    )


@kind("drawn-token", "Drawing a token", "sampling")
def drawn_token(rng: Random) -> Question:
    p = distribution(rng, 4)
    draw = rng.choice([share for share in range(1, 100) if share % 5]) / 100
    token = _nucleus(p, draw) - 1
    return Question(
        f"Tokens 0 to 3 have the probabilities {row(p)}, laid end to end from 0 to 1 in that "
        f"order. The uniform random number is {draw}. Which token is drawn?",
        Count(token),
        lines(
            "The running totals mark where each token's stretch ends.",
            f"  totals  {row(_running(p))}",
            f"The first total above {draw} is that of token {token}.",
        ),
        (
            counted_from_one(Count(token + 1)),
            slip(
                Count(p.index(max(p))),
                "hard-maximum",
                "That is the likeliest token",
                "Sampling takes whichever token the random number lands on, likely or not.",
            ),
        ),
    )

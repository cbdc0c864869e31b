"""Next-token loss and perplexity."""

import math
from random import Random

from drills.questions.calculator import surprise
from drills.questions.keys import Count, Number, Row
from drills.questions.posing import added, lines, num, row
from drills.questions.question import Question, kind
from drills.questions.slips import averaged_first, no_exp, slip, summed


@kind("shifted-targets", "Which tokens are the targets", "language-models")
def shifted_targets(rng: Random) -> Question:
    tokens = rng.sample(range(10), rng.randint(4, 5))
    return Question(
        f"A text is the tokens {row(tokens)}, and the model gives a row of logits at each "
        "position. List the targets of the next-token loss, in order.",
        Row(tuple(tokens[1:])),
        lines(
            "Each position is scored against the token after it. The last has none.",
            f"  after reading  {row(tokens[:-1])}",
            f"  predict        {row(tokens[1:])}",
        ),
        (
            slip(
                Row(tuple(tokens)),
                "off-by-one",
                "The targets are not shifted",
                "A position has already read its own token. It is scored on the next one.",
            ),
            slip(
                Row(tuple(tokens[:-1])),
                "off-by-one",
                "The wrong end was dropped",
                "The logits lose their last position. The targets lose their first token.",
            ),
        ),
    )


@kind("scored-positions", "How many predictions are scored", "language-models")
def scored_positions(rng: Random) -> Question:
    texts, length = rng.randint(2, 8), rng.randint(5, 16)
    scored = texts * (length - 1)
    advice = "In every text, the last position has no next token to be scored against."
    return Question(
        f"A batch holds {texts} texts of {length} tokens each. "
        "How many predictions does the next-token loss average over?",
        Count(scored),
        lines(
            "Each text gives one prediction fewer than it has tokens.",
            f"  {texts} × ({length} − 1) = {scored}",
        ),
        (
            slip(Count(texts * length), "off-by-one", "Every position was counted", advice),
            slip(Count(texts * length - 1), "off-by-one", "Only one position was dropped", advice),
        ),
    )


@kind("perplexity-from-loss", "From a loss to a perplexity", "language-models")
def perplexity_from_loss(rng: Random) -> Question:
    count, loss = rng.choice([4, 5, 10, 20]), rng.randint(12, 45) / 10
    return Question(
        f"The losses of {count} predictions add up to {num(count * loss)} nats. "
        "What is the perplexity?",
        Number(math.exp(loss)),
        lines(
            "Perplexity is e raised to the mean loss.",
            f"  {num(count * loss)} / {count} = {loss}",
            f"  exp({loss}) = {num(math.exp(loss))}",
        ),
        (
            no_exp(loss),
            summed(math.exp(count * loss)),
            slip(
                2**loss,
                "log-base",
                "2 raised to a loss in nats",
                "The base must match the log: 2 for bits, e for nats.",
            ),
            slip(
                math.exp(-loss),
                "wrong-sign",
                "The exponent is negated",
                "That is a typical probability. Perplexity is its reciprocal, and at least 1.",
            ),
        ),
    )


@kind("perplexity-by-hand", "Perplexity from probabilities", "language-models")
def perplexity_by_hand(rng: Random) -> Question:
    p = rng.sample([0.01, 0.02, 0.05, 0.1, 0.2, 0.25, 0.4, 0.5, 0.8], 3)
    loss = surprise(*p)
    return Question(
        f"A model gave the three tokens that really came next the probabilities {row(p)}. "
        "What is its perplexity on them?",
        Number(math.exp(loss)),
        lines(
            "Take the mean of −ln p, then exponentiate.",
            f"  ({added(map(surprise, p))}) / 3 = {num(loss)}",
            f"  exp({num(loss)}) = {num(math.exp(loss))}",
        ),
        (
            no_exp(loss),
            summed(math.exp(3 * loss)),
            averaged_first(3 / sum(p)),
            slip(
                sum(1 / each for each in p) / 3,
                "mean-after-exp",
                "Averaged after the exponential",
                "Average the losses, then exponentiate once. The mean of 1 / p is always too high.",
            ),
        ),
    )

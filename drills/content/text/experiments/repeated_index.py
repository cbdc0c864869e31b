"""How much of the gradient arrives?

A batch of tokens is looked up in a table of 50,000 rows, and each place sends back a gradient of 1.
A cell shows how much of it all reaches the table. Two columns use `d_table[ids] += d_out`.

- **text** draws tokens as language does: the nth commonest is n times rarer than the first.
- **even** makes every token equally likely.
- **add.at** has the tokens of **text**, and uses `np.add.at`.

With so many rows to choose from, how large must a batch be before repeats matter?
"""

from collections.abc import Callable

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Number, Sweep, Table

type Backward = Callable[[Array, Array, int], Array]


def draw(tokens: int, vocabulary: int, even: bool = False) -> Array:
    """A row for each batch. Small ones are drawn many times, so that luck averages out."""
    shape = min(50, 1 + 2000 // tokens), tokens
    weights = np.ones(vocabulary) if even else 1 / np.arange(1, vocabulary + 1)
    return np.random.default_rng(0).choice(vocabulary, shape, p=weights / weights.sum())


def plus_equals(d_out: Array, ids: Array, vocabulary: int) -> Array:
    d_table = np.zeros((vocabulary, 1))
    d_table[ids] += d_out
    return d_table


def arrived(backward: Backward, tokens: int, vocabulary: int, even: bool = False) -> float:
    d_out, batches = np.ones((tokens, 1)), draw(tokens, vocabulary, even)
    return float(np.mean([np.sum(backward(d_out, ids, vocabulary)) for ids in batches]) / tokens)


def judge(result: float) -> tuple[float, str]:
    return result, "whole" if result > 0.95 else "dented" if result > 0.5 else "halved"


def conclude(table: Table, vocabulary: int) -> Conclusion:
    tokens = int(table.largest_input)
    most = int(np.bincount(draw(tokens, vocabulary)[0]).max())
    return {"most_shares": most}, (
        f"In the batch of {tokens:,}, the commonest token should get a gradient of {most:,}, and "
        "+= gives it 1. The harm falls on the commonest tokens, and a test with a few "
        "evenly drawn ids from a large vocabulary is unlikely to hold a repeat at all."
    )


EXPERIMENT = Experiment(
    sweep=Sweep(
        "tokens",
        "Tokens in the batch",
        "4, 64, 256, 1024, 16384",
        low=1,
        high=20_000,
        whole=True,
        most=12,
    ),
    settings={"vocabulary": Number("Rows in the table", 50_000, low=1, high=200_000, whole=True)},
    variants={
        "text": lambda tokens, vocabulary: arrived(plus_equals, tokens, vocabulary),
        "even": lambda tokens, vocabulary: arrived(plus_equals, tokens, vocabulary, even=True),
        "add.at": lambda tokens, vocabulary: arrived(drill.embedding_backward, tokens, vocabulary),
    },
    judge=judge,
    question="With += and tokens like those of a text, how much of the gradient arrives?",
    statuses={"whole": "Over 95%", "dented": "From a half to 95%", "halved": "A half or less"},
    conclude=conclude,
    labels={"most_shares": "uses of the commonest token"},
    drill="embedding-backward",
    yours=lambda function, tokens, vocabulary: arrived(function, tokens, vocabulary),
    as_is=True,
    log_x=True,
)

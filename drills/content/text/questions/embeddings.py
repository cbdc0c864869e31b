"""Embeddings, and their gradients."""

from random import Random

from drills.questions.keys import Count, Shape
from drills.questions.posing import added, lines, row
from drills.questions.question import Question, kind
from drills.questions.slips import counted_from_one, slip

TOPIC = "embeddings"


@kind("embedded-shape", "The shape of a look-up", TOPIC)
def embedded_shape(rng: Random) -> Question:
    B, T = rng.sample(range(2, 10), 2)
    V, D = rng.choice([50, 300, 1000]), rng.choice([16, 32, 48])
    return Question(
        f"`ids` has shape ({B}, {T}), and `table` has shape ({V}, {D}). "
        "What is the shape of `table[ids]`?",
        Shape((B, T, D)),
        lines("Each id becomes one row of the table.", f"  ({B}, {T}) + ({D},) = ({B}, {T}, {D})"),
        (
            slip(
                Shape((B, T, V)),
                "columns-for-rows",
                "Columns are looked up in place of rows",
                "The table has one row for each token. How long is a row?",
            ),
            slip(
                Shape((B * T, D)),
                "shape-not-restored",
                "The rows are not put back into their shape",
                "The result keeps every axis of the ids.",
            ),
        ),
    )


@kind("looked-up-entry", "Reading the table", TOPIC)
def looked_up_entry(rng: Random) -> Question:
    entries = rng.sample(range(-9, 10), 9)
    table = [entries[start : start + 3] for start in (0, 3, 6)]
    ids, place, column = rng.sample(range(3), 3), rng.randrange(3), rng.randrange(3)
    token = ids[place]
    return Question(
        f"`table` is {table}, and `ids` is {ids}. What is `table[ids][{place}, {column}]`?",
        Count(table[token][column]),
        lines(
            f"Place {place} holds token {token}, so it gets row {token}.",
            f"  {row(table[token])}[{column}] = {table[token][column]}",
        ),
        (
            slip(
                Count(table[place][column]),
                "matched-by-place",
                "The row of the place is used, not of the id",
                "First find which token stands at that place.",
            ),
            counted_from_one(Count(table[token - 1][column])),
        ),
    )


@kind("table-gradient", "The gradient of a repeated token", TOPIC)
def table_gradient(rng: Random) -> Question:
    token, *others = rng.sample(range(6), 3)
    ids = rng.sample([token] * 3 + others, 5)
    d_out = rng.sample([-6, -3, 3, 6, 9, 12, 15], 5)
    shares = [share for share, used in zip(d_out, ids, strict=True) if used == token]
    return Question(
        f"A table of width one is looked up at the ids {ids}. The gradients that come back to "
        f"those places are {d_out}. What is the gradient of row {token}?",
        Count(sum(shares)),
        lines("Every place that read the row sends a share.", f"  {added(shares)} = {sum(shares)}"),
        (
            slip(
                Count(shares[-1]),
                "share-overwritten",
                "A value used twice keeps only one share",
                "That is the last share alone, which is what += with an array of ids leaves.",
            ),
            slip(
                Count(sum(shares) // 3),
                "mean-not-sum",
                "A mean where the sum belongs",
                "Each use is a route to the loss, and routes add.",
            ),
        ),
    )

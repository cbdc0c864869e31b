"""The KV cache, windows and linear attention."""

from random import Random

from drills.questions.keys import Count, Number
from drills.questions.posing import lines, num
from drills.questions.question import Question, kind
from drills.questions.slips import slip

TOPIC = "inference"


@kind("cache-size", "The size of a KV cache", TOPIC)
def cache_size(rng: Random) -> Question:
    blocks, shared, sharing = rng.randint(2, 5), rng.choice([2, 3]), rng.choice([3, 4])
    width, tokens = rng.choice([8, 16]), rng.choice([10, 20])
    keys = blocks * shared * width * tokens
    return Question(
        f"A model has {blocks} blocks, each with {shared * sharing} query heads and {shared} KV "
        f"heads of width {width}. How many numbers are in its cache after {tokens} tokens?",
        Count(2 * keys),
        lines(
            "Each token leaves a key and a value in every KV head of every block.",
            f"  2 × {blocks} × {shared} × {width} × {tokens} = {2 * keys}",
        ),
        (
            slip(
                Count(keys),
                "values-not-counted",
                "Only the keys are counted",
                "The values are cached too.",
            ),
            slip(
                Count(2 * keys * sharing),
                "query-heads-counted",
                "The cache is sized by the query heads",
                "A group shares one head of keys and values.",
            ),
            slip(
                Count(2 * keys // blocks),
                "one-block",
                "That is one block",
                "Every block has a cache of its own.",
            ),
        ),
    )


@kind("keys-in-view", "What a new token sees", TOPIC)
def keys_in_view(rng: Random) -> Question:
    cached, new = rng.randint(4, 12), rng.randint(3, 5)
    index = rng.randint(0, new - 2)
    return Question(
        f"The cache holds {cached} tokens, and {new} new ones arrive together. How many keys "
        f"does the new token at index {index} see? Indices start at zero.",
        Count(cached + index + 1),
        lines(
            "It sees the cache, the new tokens before it, and itself.",
            f"  {cached} + {index} + 1 = {cached + index + 1}",
        ),
        (
            slip(
                Count(index + 1),
                "triangle-top-left",
                "The causal triangle starts at the top left",
                "The new tokens come after all the cached ones.",
            ),
            slip(
                Count(cached + new),
                "mask-ignored",
                "The mask has no effect",
                "Later new tokens are still hidden.",
            ),
            slip(
                Count(cached + index),
                "off-by-one",
                "A token does not see itself",
                "Its own key joins the cache first.",
            ),
        ),
    )


@kind("shared-kv-head", "Which KV head is read", TOPIC)
def shared_kv_head(rng: Random) -> Question:
    groups, sharing = rng.choice([2, 3, 4]), rng.choice([2, 3, 4])
    head = rng.randrange(groups * sharing)
    return Question(
        f"There are {groups * sharing} query heads and {groups} KV heads, both numbered from "
        f"zero. Which KV head does query head {head} read?",
        Count(head // sharing),
        lines(
            f"Neighbours share, in groups of {sharing}.",
            f"  {head} // {sharing} = {head // sharing}",
        ),
        (
            slip(
                Count(head % groups),
                "tile-for-repeat",
                "The KV heads are dealt out in turn",
                "Neighbouring query heads read the same one.",
            ),
            slip(
                Count(head // groups),
                "group-size",
                "The number of groups is taken for their size",
                "Divide the query heads by the KV heads to find a group's size.",
            ),
        ),
    )


@kind("window-scores", "Scores in a window", TOPIC)
def window_scores(rng: Random) -> Question:
    tokens, window = rng.randint(7, 14), rng.randint(3, 5)
    short = window * (window - 1) // 2
    seen = tokens * window - short
    return Question(
        f"A text of {tokens} tokens attends causally, with a window of {window} that counts the "
        "query's own token. How many pairs of a query and a key are visible?",
        Count(seen),
        lines(
            f"Every query has a full window, but the first few lack {short} keys between them.",
            f"  {tokens} × {window} − {short} = {seen}",
        ),
        (
            slip(
                Count(tokens * window),
                "start-ignored",
                "The first windows are taken to be full",
                "There is nothing before the first token.",
            ),
            slip(
                Count(tokens * (tokens + 1) // 2),
                "window-ignored",
                "The window has no effect",
                "That is the whole causal triangle.",
            ),
        ),
    )


@kind("stacked-reach", "How far stacked windows reach", TOPIC)
def stacked_reach(rng: Random) -> Question:
    layers, window = rng.randint(3, 9), rng.choice([5, 8, 10, 16])
    return Question(
        f"A model has {layers} layers, each with a window of {window} that counts the query's "
        "own token. How many places back is the furthest token that can affect an output?",
        Count(layers * (window - 1)),
        lines(
            f"A window's oldest token is {window - 1} places back, and the layers' hops add up.",
            f"  {layers} × {window - 1} = {layers * (window - 1)}",
        ),
        (
            slip(
                Count(layers * window),
                "off-by-one",
                "Each hop is one place too long",
                "One place of the window is the token itself.",
            ),
            slip(
                Count(window - 1),
                "one-block",
                "That is one block",
                "The tokens in a window have read their own windows, a layer earlier.",
            ),
        ),
    )


@kind("running-attention", "A step of linear attention", TOPIC)
def running_attention(rng: Random) -> Question:
    memory, total = rng.choice([10, 14, 20, 30]), rng.randint(2, 5)
    key, value = rng.randint(2, 4), rng.choice([1, 8, 12])
    out = (memory + key * value) / (total + key)
    return Question(
        f"In linear attention of width one, the memory is {memory} and the total is {total}. "
        f"The next token has φ(k) = {key} and the value {value}. What is its output?",
        Number(out),
        lines(
            "Add the token to both sums. At width one, φ(q) cancels.",
            f"  ({memory} + {key} × {value}) / ({total} + {key}) = {num(out)}",
        ),
        (
            slip(
                memory / total,
                "off-by-one",
                "A token does not see itself",
                "Add its key and value before you read the sums.",
            ),
            slip(
                memory + key * value,
                "not-normalised",
                "Not divided by the total",
                "The output is a weighted mean.",
            ),
            slip(
                (memory + value) / (total + key),
                "missing-weights",
                "The terms are not weighted",
                "A value goes into the memory times its key.",
            ),
        ),
    )

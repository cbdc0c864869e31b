"""The triangle in the wrong corner

One attention layer reads 16 tokens. The first `cached` go through in one call, and the rest in a
second call that uses the cache. A cell shows the largest gap between the last token's output and
that of one pass over the whole text.

- **top-left** masks the second call with `np.tri(new, 16)`, the usual causal triangle.
- **restart** has the right mask, but turns the new tokens from position 0.
- **offset** moves both the mask and the positions along by `cached`.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Sweep

type Step = Callable[..., tuple[Array, Array, Array]]

TOKENS, WIDTH = 16, 8
RNG = np.random.default_rng(0)
TEXT = RNG.normal(size=(1, TOKENS, WIDTH))
PARAMS = {name: RNG.normal(size=(WIDTH, WIDTH)) / WIDTH**0.5 for name in ("Wq", "Wk", "Wv", "Wo")}


def step(
    x: Array, params: dict[str, Array], heads: int, K: Array, V: Array, *, mask: bool, turn: bool
) -> tuple[Array, Array, Array]:
    """One head. `mask` and `turn` say which of the two are moved along."""
    S, T = K.shape[2], x.shape[1]
    q, k, v = (drill.split_heads(x @ params[name], heads) for name in ("Wq", "Wk", "Wv"))
    positions = np.arange(T) + S * turn
    K, V = np.concatenate([K, drill.rope(k, positions)], 2), np.concatenate([V, v], 2)
    seen = np.tri(T, S + T, S * mask, dtype=bool)
    return drill.batched_attention(drill.rope(q, positions), K, V, seen)[0][0] @ params["Wo"], K, V


def gap(attend: Step, cached: int) -> float:
    K = V = np.zeros((1, 1, 0, WIDTH))
    if cached:
        _, K, V = attend(TEXT[:, :cached], PARAMS, 1, K, V)
    out = np.asarray(attend(TEXT[:, cached:], PARAMS, 1, K, V)[0])
    causal = np.tri(TOKENS, dtype=bool)
    whole = drill.multi_head_attention(TEXT, PARAMS, 1, causal, np.arange(TOKENS))[0]
    return float(np.abs(out.reshape(-1, WIDTH)[-1] - whole[0, -1]).max().round(12))


def conclude() -> Conclusion:
    recomputed = TOKENS * (TOKENS + 1) // 2
    return {"with_cache": TOKENS, "without_cache": recomputed}, (
        "With an empty cache both bugs hide, so a test of the prompt alone passes. The top-left "
        f"triangle hides as many of the latest keys as there are cached ones: with {TOKENS - 1} "
        f"cached, the new token sees only token 0. Done right, {TOKENS} tokens written one by "
        f"one cost {TOKENS} token passes in place of {recomputed}."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("cached", "Tokens in the cache", "0, 1, 4, 8, 15", low=0, high=15, whole=True),
    variants={
        "top-left": lambda cached: gap(partial(step, mask=False, turn=True), cached),
        "restart": lambda cached: gap(partial(step, mask=True, turn=False), cached),
        "offset": lambda cached: gap(drill.kv_cache_attention, cached),
    },
    judge=lambda result: (result, "same" if result < 1e-9 else "near" if result < 0.3 else "far"),
    question="With the usual triangle, how close is the last token's output?",
    statuses={
        "same": "Equal, but for rounding",
        "near": "Wrong, by less than 0.3",
        "far": "Wrong by 0.3 or more, about the size of the output",
    },
    conclude=conclude,
    labels={"with_cache": "token passes with a cache", "without_cache": "and without one"},
    drill="kv-cache-attention",
    yours=lambda function, cached: gap(function, cached),
    as_is=True,
)

from typing import Any

import numpy as np

from drills.earlier import embedding, rms_norm, transformer_block


def gpt_forward(
    inputs: np.ndarray, params: dict[str, np.ndarray], heads: int
) -> tuple[np.ndarray, dict[str, Any]]:
    """The logits (B, T, vocab_size) for ids (B, T), and what is saved for the backward pass.

    params holds "embedding" (vocab_size, D), "final_gain" (D,), "unembedding" (D, vocab_size), and
    the arrays of one block or more under their number: "0.Wq", "0.Wk", ..., "1.Wq" and so on.

    Saved are "blocks", a list of what each block saved; "x", the stream after the last block; and
    "normed", that stream after the final RMSNorm.
    """
    x = embedding(inputs, params["embedding"])
    blocks = []
    for n in range(sum(name.endswith(".Wq") for name in params)):
        own = {key.removeprefix(f"{n}."): params[key] for key in params if key.startswith(f"{n}.")}
        x, saved = transformer_block(x, own, heads)
        blocks.append(saved)
    normed = rms_norm(x, params["final_gain"])
    return normed @ params["unembedding"], {"blocks": blocks, "x": x, "normed": normed}

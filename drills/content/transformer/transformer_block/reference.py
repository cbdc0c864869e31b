from typing import Any

import numpy as np

from drills.earlier import multi_head_attention, rms_norm, swiglu


def transformer_block(
    x: np.ndarray, params: dict[str, np.ndarray], heads: int
) -> tuple[np.ndarray, dict[str, Any]]:
    """The residual stream (B, T, D) after one block, and what is saved for the backward pass.

    Each half reads the stream through RMSNorm and adds its result to it: first causal attention,
    with rope at positions 0 to T − 1, then SwiGLU. params holds their seven matrices, and the
    norms' "attention_gain" and "swiglu_gain".

    Saved are "x"; "middle", the stream between the halves; and under "attention" and "swiglu",
    what each half saved.
    """
    T = x.shape[1]
    causal = np.tri(T, dtype=bool)
    normed = rms_norm(x, params["attention_gain"])
    attended, attention_saved = multi_head_attention(normed, params, heads, causal, np.arange(T))
    middle = x + attended
    fed, swiglu_saved = swiglu(rms_norm(middle, params["swiglu_gain"]), params)
    saved = {"x": x, "middle": middle, "attention": attention_saved, "swiglu": swiglu_saved}
    return middle + fed, saved

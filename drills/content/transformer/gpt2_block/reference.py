import numpy as np

from drills.earlier import gelu, layer_norm, multi_head_attention


def gpt2_block(x: np.ndarray, params: dict[str, np.ndarray], heads: int) -> np.ndarray:
    """The residual stream (B, T, D) after one block in the manner of GPT-2.

    Each half reads the stream through LayerNorm and adds its result to it: first causal attention,
    with no rope and no biases, then a two-layer network with GELU.
    """
    causal = np.tri(x.shape[1], dtype=bool)
    normed = layer_norm(x, params["attention_gain"], params["attention_bias"])
    attended, _ = multi_head_attention(normed, params, heads, causal)
    middle = x + attended
    normed = layer_norm(middle, params["mlp_gain"], params["mlp_bias"])
    hidden, _ = gelu(normed @ params["W1"] + params["b1"])
    fed = hidden @ params["W2"] + params["b2"]
    return middle + fed

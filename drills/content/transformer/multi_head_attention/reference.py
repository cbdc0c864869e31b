import numpy as np

from drills.earlier import batched_attention, rope, split_heads

type Arrays = dict[str, np.ndarray]


def multi_head_attention(
    x: np.ndarray,
    params: Arrays,
    heads: int,
    mask: np.ndarray,
    positions: np.ndarray | None = None,
    source: np.ndarray | None = None,
) -> tuple[np.ndarray, Arrays]:
    """The output (B, T, D) for x (B, T, D), and the arrays saved for the backward pass.

    params holds "Wq", "Wk", "Wv" and "Wo", each (D, D), and may hold other keys. There are no
    biases. Keys and values come from x, or from source (B, S, D) if given. The mask (T, S) is True
    where a query may see a key. With positions (T,), never given with a source, rope turns each
    head's queries and keys.

    Saved are "x"; "Q", "K" and "V", split into heads and after any turning; the attention
    "weights" (B, heads, T, S); and "merged" (B, T, D), the heads side by side before Wo.
    """
    source = x if source is None else source
    Q = split_heads(x @ params["Wq"], heads)
    K = split_heads(source @ params["Wk"], heads)
    V = split_heads(source @ params["Wv"], heads)
    if positions is not None:
        Q, K = rope(Q, positions), rope(K, positions)
    blended, weights = batched_attention(Q, K, V, mask)
    merged = blended.swapaxes(1, 2).reshape(x.shape)
    saved = {"x": x, "Q": Q, "K": K, "V": V, "weights": weights, "merged": merged}
    return merged @ params["Wo"], saved

import numpy as np

from drills.earlier import batched_attention, rope, split_heads


def kv_cache_attention(
    x: np.ndarray,
    params: dict[str, np.ndarray],
    heads: int,
    K_cache: np.ndarray,
    V_cache: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Causal attention with rope for T new tokens x (B, T, D). Return (out, K_cache, V_cache).

    The caches (B, heads, S, h) hold the S earlier tokens, with their keys already turned; S may
    be 0. The new tokens stand at positions S to S + T − 1, and the caches returned hold them too.
    params is as for multi_head_attention.
    """
    S, T = K_cache.shape[2], x.shape[1]
    positions = np.arange(S, S + T)
    Q = rope(split_heads(x @ params["Wq"], heads), positions)
    K = np.concatenate([K_cache, rope(split_heads(x @ params["Wk"], heads), positions)], axis=2)
    V = np.concatenate([V_cache, split_heads(x @ params["Wv"], heads)], axis=2)
    blended, _ = batched_attention(Q, K, V, np.arange(S + T) <= positions[:, None])
    return blended.swapaxes(1, 2).reshape(x.shape) @ params["Wo"], K, V

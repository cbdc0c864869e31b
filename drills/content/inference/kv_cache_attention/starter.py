import numpy as np

from drills.earlier import batched_attention, rope, split_heads


def kv_cache_attention(
    x: np.ndarray,
    params: dict[str, np.ndarray],
    heads: int,
    K_cache: np.ndarray,
    V_cache: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Causal attention with rope for the new tokens x. Return (out, K_cache, V_cache)."""
    raise NotImplementedError

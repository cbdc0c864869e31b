import math

import numpy as np


def flash_attention(
    Q: np.ndarray, K: np.ndarray, V: np.ndarray, mask: np.ndarray, tile: int
) -> np.ndarray:
    """Masked attention (T, hv) for one head, from tile × tile scores at a time."""
    out = np.empty((len(Q), V.shape[1]), V.dtype)
    for top in range(0, len(Q), tile):
        rows = slice(top, top + tile)
        q = Q[rows] / math.sqrt(Q.shape[1])
        peak, total, blend = np.full_like(q[:, :1], -np.inf), 0, 0
        for left in range(0, len(K), tile):
            keys = slice(left, left + tile)
            scores = q @ K[keys].T
            scores = np.where(mask[rows, keys], scores, -np.inf)
            new_peak = np.maximum(peak, scores.max(axis=1, keepdims=True))
            shift = np.where(new_peak == -np.inf, 0, new_peak)  # a row may have seen no key yet
            fade, weights = np.exp(peak - shift), np.exp(scores - shift)
            total = total * fade + weights.sum(axis=1, keepdims=True)
            blend = blend * fade + weights @ V[keys]
            peak = new_peak
        out[rows] = blend / total
    return out

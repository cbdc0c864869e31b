import numpy as np


def merge_attention(
    out_a: np.ndarray, lse_a: np.ndarray, out_b: np.ndarray, lse_b: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The output (..., hv) and logsumexp (...) over two sets of keys, from those of each set."""
    lse = np.logaddexp(lse_a, lse_b)
    share_a, share_b = np.exp(lse_a - lse), np.exp(lse_b - lse)
    return share_a[..., None] * out_a + share_b[..., None] * out_b, lse

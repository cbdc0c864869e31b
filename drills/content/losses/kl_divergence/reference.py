import numpy as np


def kl_divergence(p: np.ndarray, q: np.ndarray) -> float:
    """KL(p‖q) in nats: the extra cost of believing q when p is true."""
    happens = p > 0
    with np.errstate(divide="ignore"):  # ln 0 = −inf gives the true answer, inf
        log_ratio = np.log(p[happens]) - np.log(q[happens])
    return float((p[happens] * log_ratio).sum())

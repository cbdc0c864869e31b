import numpy as np


def kl_estimators(
    log_probs: np.ndarray, ref_log_probs: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Three estimates (k1, k2, k3) of KL(model‖reference) for each token that the model drew.

    With r = reference probability / model probability: −ln r, ½(ln r)² and r − 1 − ln r.
    """
    log_r = ref_log_probs - log_probs
    return -log_r, log_r**2 / 2, np.expm1(log_r) - log_r

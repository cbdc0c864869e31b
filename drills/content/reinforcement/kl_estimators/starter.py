import numpy as np


def kl_estimators(
    log_probs: np.ndarray, ref_log_probs: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """(k1, k2, k3): estimates of KL(model‖reference) for each token that the model drew."""
    raise NotImplementedError

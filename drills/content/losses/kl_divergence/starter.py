import numpy as np


def kl_divergence(p: np.ndarray, q: np.ndarray) -> float:
    """KL(p‖q) in nats: the extra cost of believing q when p is true."""
    raise NotImplementedError

import numpy as np


def dpo_loss(
    chosen: np.ndarray,
    rejected: np.ndarray,
    ref_chosen: np.ndarray,
    ref_rejected: np.ndarray,
    beta: float,
) -> float:
    """The mean DPO loss in nats, from the log-probabilities of whole answers."""
    raise NotImplementedError

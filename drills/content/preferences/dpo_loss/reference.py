import numpy as np


def dpo_loss(
    chosen: np.ndarray,
    rejected: np.ndarray,
    ref_chosen: np.ndarray,
    ref_rejected: np.ndarray,
    beta: float,
) -> float:
    """The mean DPO loss in nats, from the log-probabilities of whole answers."""
    chosen_gain = chosen - ref_chosen
    rejected_gain = rejected - ref_rejected
    margin = beta * (chosen_gain - rejected_gain)
    return float(np.logaddexp(0, -margin).mean())

import numpy as np

from drills.earlier import log_softmax


def distill_loss(student: np.ndarray, teacher: np.ndarray, temperature: float) -> float:
    """T² · KL(teacher ‖ student) of logits (N, C) softened by T, averaged over the rows."""
    log_p = log_softmax(teacher / temperature)
    log_q = log_softmax(student / temperature)
    divergences = (np.exp(log_p) * (log_p - log_q)).sum(axis=-1)
    return float(temperature**2 * divergences.mean())

import numpy as np

from drills.earlier import log_softmax


def distill_loss(student: np.ndarray, teacher: np.ndarray, temperature: float) -> float:
    """T² · KL(teacher ‖ student) of logits (N, C) softened by T, averaged over the rows."""
    raise NotImplementedError

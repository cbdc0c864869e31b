import numpy as np


def sequence_log_prob(logits: np.ndarray, tokens: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """For each text, the sum of the log-probabilities of its answer's tokens."""
    raise NotImplementedError

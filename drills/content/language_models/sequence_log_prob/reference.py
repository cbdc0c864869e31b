import numpy as np


def sequence_log_prob(logits: np.ndarray, tokens: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """For each text, the sum of the log-probabilities of its answer's tokens."""
    guesses, labels, in_answer = logits[:, :-1], tokens[:, 1:], mask[:, 1:]
    shifted = guesses - guesses.max(axis=-1, keepdims=True)
    log_p = shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
    token_logs = np.take_along_axis(log_p, labels[..., None], axis=-1)[..., 0]
    return np.where(in_answer, token_logs, 0).sum(axis=-1)

import numpy as np


def next_token_loss(logits: np.ndarray, tokens: np.ndarray) -> float:
    """The mean loss in nats of each position's guess at the token after it."""
    guesses, labels = logits[:, :-1], tokens[:, 1:]
    shifted = guesses - guesses.max(axis=-1, keepdims=True)
    log_p = shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
    return float(-np.take_along_axis(log_p, labels[..., None], axis=-1).mean())

import numpy as np


def next_token_loss(logits: np.ndarray, tokens: np.ndarray) -> float:
    """The mean loss in nats of each position's guess at the token after it."""
    raise NotImplementedError

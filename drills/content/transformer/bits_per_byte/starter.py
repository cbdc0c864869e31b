import math

import numpy as np

from drills.earlier import next_token_loss


def bits_per_byte(logits: np.ndarray, tokens: np.ndarray, token_bytes: np.ndarray) -> float:
    """The bits spent on the predicted tokens, divided by the bytes that those tokens spell."""
    raise NotImplementedError

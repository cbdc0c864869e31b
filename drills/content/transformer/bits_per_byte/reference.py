import math

import numpy as np

from drills.earlier import next_token_loss


def bits_per_byte(logits: np.ndarray, tokens: np.ndarray, token_bytes: np.ndarray) -> float:
    """The bits spent on the predicted tokens, divided by the bytes that those tokens spell.

    logits (B, T, vocab_size) and tokens (B, T) are as for next_token_loss, so a row's first token
    is not predicted. token_bytes (vocab_size,) holds each token's length, at least 1.
    """
    predicted = tokens[:, 1:]
    bits = next_token_loss(logits, tokens) * predicted.size / math.log(2)
    return float(bits / token_bytes[predicted].sum())

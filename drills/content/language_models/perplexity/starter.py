import numpy as np


def perplexity(probs: np.ndarray) -> float:
    """The perplexity of a text, from the probability given to each of its tokens."""
    raise NotImplementedError

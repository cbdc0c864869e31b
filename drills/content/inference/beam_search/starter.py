from collections.abc import Callable

import numpy as np

from drills.earlier import log_softmax


def beam_search(
    next_logits: Callable[[list[int]], np.ndarray],
    prompt: list[int],
    width: int,
    max_tokens: int,
    end_id: int,
    alpha: float,
) -> tuple[list[int], float]:
    """The best continuation that the search finds, and its total log-probability."""
    raise NotImplementedError

from collections.abc import Callable

import numpy as np

from drills.earlier import softmax_temperature, top_k, top_p


def generate(
    next_logits: Callable[[list[int]], np.ndarray],
    prompt: list[int],
    max_tokens: int,
    rng: np.random.Generator,
    temperature: float = 1.0,
    k: int | None = None,
    threshold: float | None = None,
    end_id: int | None = None,
) -> list[int]:
    """Up to max_tokens new ids, without the prompt."""
    raise NotImplementedError

import numpy as np


def sft_batch(
    prompts: list[list[int]], answers: list[list[int]], template: tuple[int, int, int]
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Chats as (inputs, targets, mask), each (B, T), where T + 1 is the longest chat's length."""
    raise NotImplementedError

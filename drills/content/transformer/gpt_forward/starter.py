import numpy as np

from drills.earlier import embedding, rms_norm, transformer_block


def gpt_forward(inputs: np.ndarray, params: dict, heads: int) -> tuple[np.ndarray, dict]:
    """The logits (B, T, vocab_size), and what the backward pass will need."""
    raise NotImplementedError

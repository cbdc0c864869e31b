import numpy as np


def pack_sequences(
    sequences: list[list[int]], length: int, pad: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Whole sequences laid end to end in rows: their tokens, positions and attention mask."""
    raise NotImplementedError

import numpy as np


def label_smoothing(logits: np.ndarray, targets: np.ndarray, epsilon: float) -> float:
    """The mean loss in nats against labels smoothed by epsilon."""
    raise NotImplementedError

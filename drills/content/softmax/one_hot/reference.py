import numpy as np


def one_hot(labels: np.ndarray, num_classes: int) -> np.ndarray:
    """A row for each label, with a 1 in that label's column and 0 elsewhere."""
    classes = np.arange(num_classes)
    return (labels[:, None] == classes).astype(float)

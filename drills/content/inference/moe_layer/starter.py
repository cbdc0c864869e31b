import numpy as np

from drills.earlier import softmax, swiglu


def moe_layer(
    x: np.ndarray, router: np.ndarray, experts: list[dict[str, np.ndarray]], k: int
) -> np.ndarray:
    """Each token's k best experts, blended by their renormalised gates."""
    raise NotImplementedError

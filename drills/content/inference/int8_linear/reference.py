import numpy as np


def int8_linear(
    x_q: np.ndarray, x_scales: np.ndarray, W_q: np.ndarray, W_scales: np.ndarray
) -> np.ndarray:
    """x @ W from int8 numbers, in the dtype of the scales.

    x_q (..., inputs) has a scale for each row, x_scales (...). W_q (inputs, outputs) has a scale
    for each column, W_scales (outputs,). The products are summed in int32, since int8 would wrap.
    """
    totals = x_q.astype(np.int32) @ W_q.astype(np.int32)
    return totals.astype(W_scales.dtype) * x_scales[..., None] * W_scales

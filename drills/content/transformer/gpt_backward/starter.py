from functools import partial

import numpy as np

from drills.earlier import (
    embedding_backward,
    gpt_forward,
    linear_backward,
    log_softmax,
    multi_head_backward,
    residual_backward,
    rms_norm_backward,
    swiglu_backward,
)

type Params = dict[str, np.ndarray]


def block_params(params: Params, n: int) -> Params:
    """Block n's arrays, without the number: "Wq", "Wk", and so on."""
    return {key.removeprefix(f"{n}."): params[key] for key in params if key.startswith(f"{n}.")}


def branches(own: Params, saved: dict, positions: np.ndarray) -> tuple:
    """One block's two branch_backward functions: attention's, and SwiGLU's."""
    return (
        partial(multi_head_backward, params=own, saved=saved["attention"], positions=positions),
        partial(swiglu_backward, params=own, saved=saved["swiglu"]),
    )


def gpt_backward(
    inputs: np.ndarray, targets: np.ndarray, weights: np.ndarray, params: Params, heads: int
) -> tuple[float, Params]:
    """The loss −Σ weight · ln p(target), and its gradient under each key of params."""
    raise NotImplementedError

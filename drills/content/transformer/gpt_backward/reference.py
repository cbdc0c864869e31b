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


def gpt_backward(
    inputs: np.ndarray, targets: np.ndarray, weights: np.ndarray, params: Params, heads: int
) -> tuple[float, Params]:
    """The loss −Σ weight · ln p(target), and its gradient under each key of params.

    inputs, targets and weights are all (B, T), and targets[b, t] is the token that should follow
    inputs[b, t]. It is a sum, not a mean: pretraining sets every weight to 1 / (B·T). A weight
    may be 0 or negative.
    """
    logits, forward = gpt_forward(inputs, params, heads)
    vocab_size = logits.shape[-1]
    log_p = log_softmax(logits.reshape(-1, vocab_size)).reshape(logits.shape)
    is_target = targets[..., None] == np.arange(vocab_size)
    loss = -np.vdot(weights, log_p[is_target])
    d_logits = weights[..., None] * (np.exp(log_p) - is_target)

    grads = {}
    d, grads["unembedding"], _ = linear_backward(d_logits, forward["normed"], params["unembedding"])
    d, grads["final_gain"] = rms_norm_backward(d, forward["x"], params["final_gain"])
    positions = np.arange(inputs.shape[1])
    for n, saved in reversed(list(enumerate(forward["blocks"]))):
        own = {key.removeprefix(f"{n}."): params[key] for key in params if key.startswith(f"{n}.")}
        feed = partial(swiglu_backward, params=own, saved=saved["swiglu"])
        attend = partial(
            multi_head_backward, params=own, saved=saved["attention"], positions=positions
        )
        for gain, x, branch in ("swiglu_gain", "middle", feed), ("attention_gain", "x", attend):
            d, grads[f"{n}.{gain}"], matrices = residual_backward(d, saved[x], own[gain], branch)
            grads |= {f"{n}.{name}": grad for name, grad in matrices.items()}
    grads["embedding"] = embedding_backward(d, inputs, vocab_size)
    return float(loss), grads

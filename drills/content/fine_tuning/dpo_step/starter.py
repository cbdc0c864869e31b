import numpy as np

from drills.earlier import dpo_loss, gpt_backward, gpt_forward, sigmoid, token_log_probs

type Params = dict[str, np.ndarray]
type Batch = tuple[np.ndarray, np.ndarray, np.ndarray]


def dpo_step(
    chosen: Batch,
    rejected: Batch,
    params: Params,
    ref_params: Params,
    heads: int,
    beta: float,
    sft_weight: float = 0.0,
) -> tuple[float, Params]:
    """The DPO loss plus sft_weight times the SFT loss, and its gradients for params."""

    def answer_log_probs(batch: Batch, model: Params) -> np.ndarray:
        """Each answer's log-probability under the model: (B,)."""
        inputs, targets, mask = batch
        log_probs, _ = token_log_probs(gpt_forward(inputs, model, heads)[0], targets)
        return (log_probs * mask).sum(axis=-1)

    def gradients(batch: Batch, answer_weights: np.ndarray) -> Params:
        """The gradients of −Σ weight · (the answer's log-probability), for weights (B,)."""
        inputs, targets, mask = batch
        weights = (answer_weights[:, None] * mask).astype(params["embedding"].dtype)
        return gpt_backward(inputs, targets, weights, params, heads)[1]

    raise NotImplementedError

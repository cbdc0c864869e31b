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
    """The loss, and its gradients for params. Each batch is sft_batch's (inputs, targets, mask).

    Row i of both batches is pair i. An answer's log-probability is the sum over its mask. The loss
    is the mean DPO loss, plus sft_weight times the mean loss over all the chosen answers' tokens.
    """

    def answer_log_probs(batch: Batch, model: Params) -> np.ndarray:
        inputs, targets, mask = batch
        log_probs, _ = token_log_probs(gpt_forward(inputs, model, heads)[0], targets)
        return (log_probs * mask).sum(axis=-1)

    def gradients(batch: Batch, answer_weights: np.ndarray) -> Params:
        inputs, targets, mask = batch
        return gpt_backward(inputs, targets, answer_weights[:, None] * mask, params, heads)[1]

    good, ref_good = answer_log_probs(chosen, params), answer_log_probs(chosen, ref_params)
    bad, ref_bad = answer_log_probs(rejected, params), answer_log_probs(rejected, ref_params)
    per_token = sft_weight / int(chosen[2].sum())
    loss = dpo_loss(good, bad, ref_good, ref_bad, beta) - per_token * float(good.sum())

    margin = beta * ((good - ref_good) - (bad - ref_bad))
    pull = beta * sigmoid(-margin).astype(margin.dtype) / len(margin)
    up, down = gradients(chosen, pull + per_token), gradients(rejected, -pull)
    return loss, {name: up[name] + down[name] for name in params}

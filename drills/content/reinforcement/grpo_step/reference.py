import numpy as np

from drills.earlier import (
    gpt_backward,
    gpt_forward,
    group_advantages,
    kl_estimators,
    masked_mean,
    ppo_clip_grad,
    ppo_clip_loss,
    token_log_probs,
)

type Params = dict[str, np.ndarray]


def grpo_step(
    batch: tuple[np.ndarray, np.ndarray, np.ndarray],
    rewards: np.ndarray,
    old_log_probs: np.ndarray,
    ref_log_probs: np.ndarray,
    params: Params,
    heads: int,
    epsilon: float,
    kl_weight: float,
) -> tuple[float, Params]:
    """PPO's clipped loss plus kl_weight times the mean k3, and the gradients of that for params.

    batch is sft_batch's (inputs, targets, mask), each (B, T) like the log-probabilities. Its rows
    are the answers of rewards (prompts, answers), one prompt after another. Every token has its
    answer's normalised group advantage, and both means are over all the masked tokens.
    """
    inputs, targets, mask = batch
    log_probs, _ = token_log_probs(gpt_forward(inputs, params, heads)[0], targets)
    advantages = group_advantages(rewards).reshape(-1, 1) * mask
    _, _, k3 = kl_estimators(log_probs, ref_log_probs)
    loss = ppo_clip_loss(log_probs, old_log_probs, advantages, mask, epsilon)
    loss += kl_weight * masked_mean(k3, mask)

    d_k3 = np.where(mask, 1 - np.exp(ref_log_probs - log_probs), 0) / int(mask.sum())
    d_clip = ppo_clip_grad(log_probs, old_log_probs, advantages, mask, epsilon)
    _, grads = gpt_backward(inputs, targets, -(d_clip + kl_weight * d_k3), params, heads)
    return loss, grads

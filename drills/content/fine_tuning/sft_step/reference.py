import numpy as np

from drills.earlier import accumulate_gradients, gpt_backward, sft_batch

type Params = dict[str, np.ndarray]


def sft_step(
    prompts: list[list[int]],
    answers: list[list[int]],
    template: tuple[int, int, int],
    params: Params,
    heads: int,
    microbatch_size: int,
) -> tuple[float, Params]:
    """The mean loss over every token that sft_batch's mask keeps, and its gradients.

    The model sees at most microbatch_size chats at a time, which does not change the result.
    """
    losses, grads, counts = [], [], []
    for start in range(0, len(prompts), microbatch_size):
        rows = slice(start, start + microbatch_size)
        inputs, targets, mask = sft_batch(prompts[rows], answers[rows], template)
        count = int(mask.sum())
        weights = mask.astype(params["embedding"].dtype) / count
        loss, grad = gpt_backward(inputs, targets, weights, params, heads)
        losses.append(loss)
        grads.append(grad)
        counts.append(count)
    return float(np.average(losses, weights=counts)), accumulate_gradients(grads, counts)

import numpy as np

type Params = dict[str, np.ndarray]


def accumulate_gradients(grads: list[Params], counts: list[int]) -> Params:
    """The gradient of the mean loss over all the tokens of several microbatches.

    grads[i] is the gradient of the mean loss over the counts[i] tokens of microbatch i.
    """
    total = {name: np.zeros_like(grad) for name, grad in grads[0].items()}
    for microbatch, count in zip(grads, counts, strict=True):
        for name in total:
            total[name] += microbatch[name] * (count / sum(counts))
    return total

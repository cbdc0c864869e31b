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
    """The mean loss over every token that sft_batch's mask keeps, and its gradients."""
    raise NotImplementedError

import math


def cosine_schedule(
    step: int, peak_rate: float, warmup_steps: int, total_steps: int, final_rate: float = 0.0
) -> float:
    """The learning rate of a step. The first step is step 1."""
    raise NotImplementedError

import math


def cosine_schedule(
    step: int, peak_rate: float, warmup_steps: int, total_steps: int, final_rate: float = 0.0
) -> float:
    """The learning rate of a step. As in Adam, the first step is step 1.

    It climbs in a line to peak_rate at step warmup_steps (which may be 0), falls along half a
    cosine to final_rate at step total_steps, and stays there. warmup_steps < total_steps.
    """
    if step <= warmup_steps:
        return peak_rate * step / warmup_steps
    progress = min((step - warmup_steps) / (total_steps - warmup_steps), 1)
    return final_rate + (peak_rate - final_rate) * (1 + math.cos(math.pi * progress)) / 2

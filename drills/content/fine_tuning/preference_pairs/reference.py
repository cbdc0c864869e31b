import numpy as np


def preference_pairs(rewards: np.ndarray) -> list[tuple[int, int, int]]:
    """(prompt, chosen, rejected) indices from the rewards (prompts, answers), in prompt order.

    A prompt's best answer is chosen and its worst rejected, the first of equals each time. A
    prompt whose answers all tie shows no preference, and is left out.
    """
    return [
        (prompt, int(row.argmax()), int(row.argmin()))
        for prompt, row in enumerate(rewards)
        if row.max() > row.min()
    ]

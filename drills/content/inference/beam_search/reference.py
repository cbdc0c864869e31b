from collections.abc import Callable

import numpy as np

from drills.earlier import log_softmax


def beam_search(
    next_logits: Callable[[list[int]], np.ndarray],
    prompt: list[int],
    width: int,
    max_tokens: int,
    end_id: int,
    alpha: float,
) -> tuple[list[int], float]:
    """The best continuation that `width` beams find, and its total log-probability."""
    beams: list[tuple[list[int], float]] = [([], 0.0)]
    for _ in range(max_tokens):
        candidates = []
        for tokens, total in beams:
            if tokens[-1:] == [end_id]:
                candidates.append((tokens, total))
                continue
            for token, step in enumerate(log_softmax(next_logits(prompt + tokens))):
                candidates.append(([*tokens, token], total + float(step)))
        beams = sorted(candidates, key=lambda beam: beam[1], reverse=True)[:width]
    return max(beams, key=lambda beam: beam[1] / len(beam[0]) ** alpha)

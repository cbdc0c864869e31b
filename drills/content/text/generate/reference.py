from collections.abc import Callable

import numpy as np

from drills.earlier import softmax_temperature, top_k, top_p


def generate(
    next_logits: Callable[[list[int]], np.ndarray],
    prompt: list[int],
    max_tokens: int,
    rng: np.random.Generator,
    temperature: float = 1.0,
    k: int | None = None,
    threshold: float | None = None,
    end_id: int | None = None,
) -> list[int]:
    """Up to max_tokens new tokens, without the prompt, which is left unchanged.

    next_logits(all the ids so far) scores the next token. The temperature comes first, then
    top-k, then top-p, where given. Temperature 0 takes the likeliest token, the first of equals.
    Drawing end_id ends the text, and it is the last token returned.
    """
    new: list[int] = []
    while len(new) < max_tokens and end_id not in new:
        logits = next_logits(prompt + new)
        if temperature == 0:
            new.append(int(logits.argmax()))
            continue
        probs = softmax_temperature(logits, temperature)
        if k is not None:
            probs = top_k(probs, k)
        if threshold is not None:
            probs = top_p(probs, threshold)
        new.append(int(rng.choice(len(probs), p=probs)))
    return new

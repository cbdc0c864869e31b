import numpy as np


def sft_batch(
    prompts: list[list[int]], answers: list[list[int]], template: tuple[int, int, int]
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Chats as (inputs, targets, mask), each (B, T), where T + 1 is the longest chat's length.

    template holds the ids (user, assistant, end). A chat is user, prompt, assistant, answer, end,
    and shorter ones are padded on the right with end. inputs drops the last column and targets
    the first. The mask is True where the target is part of the answer, or the end that closes it.
    """
    user, assistant, end = template
    chats = [[user, *p, assistant, *a, end] for p, a in zip(prompts, answers, strict=True)]
    tokens = np.full((len(chats), max(map(len, chats))), end)
    is_answer = np.zeros(tokens.shape, dtype=bool)
    for row, chat in enumerate(chats):
        tokens[row, : len(chat)] = chat
        is_answer[row, len(prompts[row]) + 2 : len(chat)] = True
    return tokens[:, :-1], tokens[:, 1:], is_answer[:, 1:]

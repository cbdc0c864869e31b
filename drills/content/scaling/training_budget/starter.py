from drills.earlier import count_parameters


def training_budget(
    vocab_size: int, width: int, hidden: int, blocks: int, context: int, tokens: int
) -> tuple[int, int]:
    """The FLOPs of training the course's GPT on `tokens` tokens, and the bytes that it holds."""
    raise NotImplementedError

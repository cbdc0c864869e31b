from drills.earlier import count_parameters


def training_budget(
    vocab_size: int, width: int, hidden: int, blocks: int, context: int, tokens: int
) -> tuple[int, int]:
    """The FLOPs of training the course's GPT on `tokens` tokens, and the bytes that it holds.

    The bytes are those of the weights, their gradients and Adam's moments, all in float32.
    """
    weights = count_parameters(vocab_size, width, hidden, blocks, False)
    multiplied = weights - vocab_size * width
    attention = 4 * context * width * blocks
    forward = 2 * multiplied + attention
    return 3 * forward * tokens, 4 * 4 * weights

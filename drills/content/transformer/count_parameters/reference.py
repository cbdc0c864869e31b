def count_parameters(
    vocab_size: int, width: int, hidden: int, blocks: int, tied: bool = False
) -> int:
    """How many numbers the course's GPT learns. `hidden` is the width inside SwiGLU.

    There are no biases. A tied model uses its embedding table as the unembedding too.
    """
    attention = 4 * width * width
    swiglu = 3 * width * hidden
    gains = 2 * width
    tables = (1 if tied else 2) * vocab_size * width
    return blocks * (attention + swiglu + gains) + tables + width

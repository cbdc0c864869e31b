def count_parameters(
    vocab_size: int, width: int, hidden: int, blocks: int, tied: bool = False
) -> int:
    """How many numbers the model learns."""
    raise NotImplementedError

def partition_labels(text: str) -> list[int]:
    """Return the lengths of the most pieces that keep each letter in one piece."""
    raise NotImplementedError

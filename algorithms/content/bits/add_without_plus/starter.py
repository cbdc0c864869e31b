def add_without_plus(a: int, b: int) -> int:
    """Return the sum of a and b, using only bit operations."""
    raise NotImplementedError

def integer_sqrt(x: int) -> int:
    """Return the largest integer whose square is at most x."""
    raise NotImplementedError

def bit_counts(n: int) -> list[int]:
    """Return the number of binary ones in each of 0 to n."""
    raise NotImplementedError

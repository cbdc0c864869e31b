def count_set_bits(n: int) -> int:
    """Return the number of ones in the binary form of n."""
    raise NotImplementedError

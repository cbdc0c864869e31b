def reverse_bits(n: int) -> int:
    """Return the number whose 32 bits are those of n, backwards."""
    raise NotImplementedError

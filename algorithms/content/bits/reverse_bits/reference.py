def reverse_bits(n: int) -> int:
    """Return the number whose 32 bits are those of n, backwards."""
    result = 0
    for _ in range(32):
        result = (result << 1) | (n & 1)
        n >>= 1
    return result

def count_set_bits(n: int) -> int:
    """Return the number of ones in the binary form of n."""
    ones = 0
    while n:
        n &= n - 1  # clears the lowest 1
        ones += 1
    return ones

def bit_counts(n: int) -> list[int]:
    """Return the number of binary ones in each of 0 to n."""
    ones = [0] * (n + 1)
    for i in range(1, n + 1):
        ones[i] = ones[i >> 1] + (i & 1)
    return ones

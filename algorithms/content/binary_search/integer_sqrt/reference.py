def integer_sqrt(x: int) -> int:
    """Return the largest integer whose square is at most x."""
    low, high = 0, x
    while low <= high:
        middle = (low + high) // 2
        if middle * middle <= x:
            low = middle + 1
        else:
            high = middle - 1
    return high

def tribonacci(n: int) -> int:
    """Return term n of 0, 1, 1, 2, 4, 7, ..."""
    first, second, third = 0, 1, 1
    for _ in range(n):
        first, second, third = second, third, first + second + third
    return first

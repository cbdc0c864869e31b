def tribonacci(n: int) -> int:
    """Return term n of 0, 1, 1, 2, 4, 7, ..."""
    raise NotImplementedError

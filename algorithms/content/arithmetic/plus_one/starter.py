def plus_one(digits: list[int]) -> list[int]:
    """Return the digits of the next number."""
    raise NotImplementedError

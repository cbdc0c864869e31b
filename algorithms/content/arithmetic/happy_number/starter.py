def happy_number(n: int) -> bool:
    """Tell whether summing the squares of the digits leads to 1."""
    raise NotImplementedError

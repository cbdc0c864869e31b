def valid_palindrome(text: str) -> bool:
    """Tell whether the letters and digits read the same backwards, whatever their case."""
    raise NotImplementedError

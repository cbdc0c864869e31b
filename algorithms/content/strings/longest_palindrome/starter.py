def longest_palindrome(text: str) -> str:
    """Return a longest run of characters that reads the same backwards."""
    raise NotImplementedError

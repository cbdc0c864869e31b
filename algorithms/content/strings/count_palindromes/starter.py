def count_palindromes(text: str) -> int:
    """Return the number of runs of letters that read the same backwards."""
    raise NotImplementedError

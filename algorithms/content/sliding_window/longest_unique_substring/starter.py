def longest_unique_substring(text: str) -> int:
    """Return the length of the longest run that repeats no character."""
    raise NotImplementedError

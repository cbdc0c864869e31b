def first_occurrence(text: str, pattern: str) -> int:
    """Return the first position of the pattern in the text, or -1."""
    raise NotImplementedError

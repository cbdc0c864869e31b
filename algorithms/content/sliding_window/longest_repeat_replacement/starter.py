def longest_repeat_replacement(text: str, k: int) -> int:
    """Return the longest run of one letter that at most k changes can make."""
    raise NotImplementedError

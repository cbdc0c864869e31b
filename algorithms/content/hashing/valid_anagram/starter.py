def valid_anagram(first: str, second: str) -> bool:
    """Tell whether the two words hold the same letters, each equally often."""
    raise NotImplementedError

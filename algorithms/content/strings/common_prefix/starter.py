def common_prefix(words: list[str]) -> str:
    """Return the longest string that all the words start with."""
    raise NotImplementedError

def alien_alphabet(words: list[str]) -> str:
    """Return an order of the letters by which the words are sorted, or "" if none exists."""
    raise NotImplementedError

def is_subsequence(word: str, text: str) -> bool:
    """Tell whether the word's letters occur in the text in order."""
    raise NotImplementedError

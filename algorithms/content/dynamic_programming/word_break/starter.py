def word_break(text: str, words: list[str]) -> bool:
    """Tell whether the text can be cut into words of the list."""
    raise NotImplementedError

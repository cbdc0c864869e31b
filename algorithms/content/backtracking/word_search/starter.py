def word_search(board: list[list[str]], word: str) -> bool:
    """Tell whether some path on the board spells the word."""
    raise NotImplementedError

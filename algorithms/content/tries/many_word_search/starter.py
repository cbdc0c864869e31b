def many_word_search(board: list[list[str]], words: list[str]) -> list[str]:
    """Return the words that some path on the board spells."""
    raise NotImplementedError

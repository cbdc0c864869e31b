class WordDictionary:
    """Stores words, and finds them by patterns in which a dot is any one letter."""

    def __init__(self) -> None:
        raise NotImplementedError

    def addWord(self, word: str) -> None:
        raise NotImplementedError

    def search(self, word: str) -> bool:
        raise NotImplementedError

class Branch:
    """The place that one prefix leads to."""

    def __init__(self) -> None:
        self.children: dict[str, Branch] = {}
        self.ends_word = False


class WordDictionary:
    """Stores words, and finds them by patterns in which a dot is any one letter."""

    def __init__(self) -> None:
        self.root = Branch()

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Branch()
            node = node.children[letter]
        node.ends_word = True

    def search(self, word: str) -> bool:
        reached = [self.root]
        for letter in word:
            if letter == ".":
                reached = [child for node in reached for child in node.children.values()]
            else:
                reached = [node.children[letter] for node in reached if letter in node.children]
        return any(node.ends_word for node in reached)

class Branch:
    """The place that one prefix leads to."""

    def __init__(self) -> None:
        self.children: dict[str, Branch] = {}
        self.ends_word = False


class Trie:
    """Stores words, and finds them whole or by how they start."""

    def __init__(self) -> None:
        self.root = Branch()

    def insert(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Branch()
            node = node.children[letter]
        node.ends_word = True

    def search(self, word: str) -> bool:
        node = self._follow(word)
        return node is not None and node.ends_word

    def startsWith(self, prefix: str) -> bool:
        return self._follow(prefix) is not None

    def _follow(self, letters: str) -> Branch | None:
        node = self.root
        for letter in letters:
            if letter not in node.children:
                return None
            node = node.children[letter]
        return node

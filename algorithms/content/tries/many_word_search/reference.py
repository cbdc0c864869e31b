class Branch:
    """The place that one prefix leads to."""

    def __init__(self) -> None:
        self.children: dict[str, Branch] = {}
        self.word = ""


def many_word_search(board: list[list[str]], words: list[str]) -> list[str]:
    """Return the words that some path on the board spells."""
    root = Branch()
    for word in words:
        node = root
        for letter in word:
            node = node.children.setdefault(letter, Branch())
        node.word = word

    rows, columns = len(board), len(board[0])
    found = []

    def visit(row: int, column: int, parent: Branch) -> None:
        letter = board[row][column]
        if letter not in parent.children:
            return
        node = parent.children[letter]
        if node.word:
            found.append(node.word)
            node.word = ""
        board[row][column] = "#"
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < rows and 0 <= c < columns:
                visit(r, c, node)
        board[row][column] = letter
        if not node.children:  # every word that starts this way has been found
            del parent.children[letter]

    for row in range(rows):
        for column in range(columns):
            visit(row, column, root)
    return found

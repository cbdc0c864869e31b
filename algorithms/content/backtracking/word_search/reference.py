def word_search(board: list[list[str]], word: str) -> bool:
    """Tell whether some path on the board spells the word."""
    rows, columns = len(board), len(board[0])

    def spells(row: int, column: int, i: int) -> bool:
        if board[row][column] != word[i]:
            return False
        if i == len(word) - 1:
            return True
        board[row][column] = "#"
        found = False
        for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if 0 <= r < rows and 0 <= c < columns and spells(r, c, i + 1):
                found = True
                break
        board[row][column] = word[i]
        return found

    return any(spells(row, column, 0) for row in range(rows) for column in range(columns))

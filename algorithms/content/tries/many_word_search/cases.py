from collections.abc import Iterable
from string import ascii_lowercase

from algorithms.author import Cases, Grid, Text, Words, steps_from


def brute_force(board: list[list[str]], words: list[str]) -> list[str]:
    """Search for each word alone."""
    cells = [(r, c) for r in range(len(board)) for c in range(len(board[0]))]
    letters = {letter for row in board for letter in row}

    def spells(rest: str, choices: list[tuple[int, int]], path: list[tuple[int, int]]) -> bool:
        return not rest or any(
            spells(rest[1:], list(steps_from(board, r, c)), [*path, (r, c)])
            for r, c in choices
            if board[r][c] == rest[0] and (r, c) not in path
        )

    return [word for word in words if set(word) <= letters and spells(word, cells, [])]


class Targets(Words):
    def extremes(self, size: int, earlier: object) -> Iterable[list[str]]:
        """Ten a's on a board of a's have millions of paths, and a right solution may walk them."""
        return ["a", "aa", "aaaa", "azaz", "z", "zzz"], list(ascii_lowercase)


LARGEST_BOARD = [[ascii_lowercase[(5 * r + c) % 26] for c in range(12)] for r in range(12)]

CASES = Cases(
    {
        "board": Grid(longest=12),
        "words": Targets(Text(shortest=1, longest=10), shortest=1, longest=30_000, unique=True),
    },
    brute_force,
    any_order=True,
    usual_size=8,
    limits=[(LARGEST_BOARD, ["abcdefghij", "abcdefghiz", "afkpuzejot", "onmlkjihgf"])],
    named={
        "the example": ([["c", "a", "t"], ["o", "r", "s"]], ["cat", "cats", "car", "cot", "tat"]),
        "a word that is there twice": ([["a", "a"]], ["a", "aa", "aaa"]),
        "letters at opposite edges": (
            [["a", "b", "c"], ["d", "e", "f"], ["g", "h", "i"]],
            ["ac", "ag", "ae"],
        ),
    },
)

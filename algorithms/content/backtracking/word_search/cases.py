from collections.abc import Iterable
from string import ascii_letters

from algorithms.author import Cases, Grid, Text, steps_from


def brute_force(board: list[list[str]], word: str) -> bool:
    """Grow every path by one letter at a time."""
    paths = [[(r, c)] for r, row in enumerate(board) for c, x in enumerate(row) if x == word[0]]
    for letter in word[1:]:
        paths = [
            [*path, (r, c)]
            for path in paths
            for r, c in steps_from(board, *path[-1])
            if board[r][c] == letter and (r, c) not in path
        ]
    return bool(paths)


class Target(Text):
    def extremes(self, size: int, earlier: object) -> Iterable[str]:
        """Fifteen a's on a board of a's have millions of paths, and a solution may walk them."""
        return "a", "aaaa", "aaaZ", "aZaZ", "ZZZ"


def drawn(*rows: str) -> list[list[str]]:
    return [list(row) for row in rows]


LARGEST_BOARD = drawn("abcdef", "ghijkl", "mnopqr", "stuvwx", "yzABCD", "EFGHIJ")

CASES = Cases(
    {
        "board": Grid(ascii_letters, longest=6),
        "word": Target(ascii_letters, shortest=1, longest=15),
    },
    brute_force,
    usual_size=6,
    limits=[(LARGEST_BOARD, "JIHGFEysmgabcd" + last) for last in "ef"],
    named={
        "the first example": (drawn("cat", "ors"), "cars"),
        "the second example": (drawn("cat", "ors"), "tat"),
        "a cell that a failed path has used": (drawn("aab"), "aab"),
        "a start that leads nowhere": (drawn("baa"), "aab"),
        "a ring that is one cell short": (drawn("ab", "dc"), "abcda"),
        "a letter in the other case": (drawn("aB"), "ab"),
    },
)

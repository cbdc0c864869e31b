"""Small trees, grids and linked lists as pictures."""

from collections.abc import Sequence
from typing import Any

from algorithms.specs.nodes import tree

WIDEST = 56
TALLEST = 12
MOST_NODES = 31


def tree_picture(values: Sequence[Any]) -> str:
    """Each node has columns of its own, in left-to-right order. Too large a tree gives ""."""
    if not 1 < sum(value is not None for value in values) <= MOST_NODES:
        return ""
    rows: list[dict[int, str]] = []

    def place(node: Any, depth: int, start: int) -> tuple[int, int]:
        """Return the column of the node's middle, and the first one free after its subtree."""
        if depth == len(rows):
            rows.append({})
        row, label = rows[depth], repr(node.val)
        if node.left:
            middle, start = place(node.left, depth + 1, start)
            row |= enumerate("┌".ljust(start - middle, "─"), middle)
        row |= enumerate(label, start)
        end = after = start + len(label)
        end += 1
        if node.right:
            middle, end = place(node.right, depth + 1, end)
            row |= enumerate("┐".rjust(middle - after + 1, "─"), after)
        return start + len(label) // 2, end

    place(tree(values), 0, 0)
    return _if_small(["".join(row.get(i, " ") for i in range(max(row) + 1)) for row in rows])


def grid_picture(rows: Sequence[Any]) -> str:
    """The rows one under another, still in the notation that can be typed back in."""
    if len(rows) < 2 or not all(isinstance(row, list) and row for row in rows):
        return ""
    width = max(len(repr(cell)) for row in rows for cell in row)
    lines = [f"[{', '.join(repr(cell).rjust(width) for cell in row)}]" for row in rows]
    return _if_small(("[" + ",\n ".join(lines) + "]").splitlines())


def list_picture(values: Sequence[Any]) -> str:
    return _if_small([" → ".join(map(repr, values))]) if len(values) > 1 else ""


def _if_small(lines: Sequence[str]) -> str:
    return "\n".join(lines) if len(lines) <= TALLEST and max(map(len, lines)) <= WIDEST else ""

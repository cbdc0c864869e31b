def two_oceans(heights: list[list[int]]) -> list[list[int]]:
    """Return the cells from which water can flow to both oceans."""
    rows, columns = len(heights), len(heights[0])

    def draining_to(shore_row: int, shore_column: int) -> set[tuple[int, int]]:
        seen = {(shore_row, c) for c in range(columns)} | {(r, shore_column) for r in range(rows)}
        stack = list(seen)
        while stack:
            row, column = stack.pop()
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                is_new = 0 <= r < rows and 0 <= c < columns and (r, c) not in seen
                if is_new and heights[r][c] >= heights[row][column]:
                    seen.add((r, c))
                    stack.append((r, c))
        return seen

    pacific, atlantic = draining_to(0, 0), draining_to(rows - 1, columns - 1)
    return [[r, c] for r, c in pacific & atlantic]

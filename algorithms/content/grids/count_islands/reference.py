def count_islands(grid: list[list[str]]) -> int:
    """Return the number of groups of land cells that are joined by their sides."""
    rows, columns = len(grid), len(grid[0])
    seen: set[tuple[int, int]] = set()

    def explore(start: tuple[int, int]) -> None:
        seen.add(start)
        stack = [start]
        while stack:
            row, column = stack.pop()
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < rows and 0 <= c < columns and grid[r][c] == "1" and (r, c) not in seen:
                    seen.add((r, c))
                    stack.append((r, c))

    islands = 0
    for row in range(rows):
        for column in range(columns):
            if grid[row][column] == "1" and (row, column) not in seen:
                islands += 1
                explore((row, column))
    return islands

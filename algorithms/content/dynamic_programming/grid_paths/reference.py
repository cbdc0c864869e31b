def grid_paths(m: int, n: int) -> int:
    """Return the number of paths, right and down, across m rows and n columns."""
    paths = [1] * n
    for _ in range(1, m):
        for column in range(1, n):
            paths[column] += paths[column - 1]
    return paths[-1]

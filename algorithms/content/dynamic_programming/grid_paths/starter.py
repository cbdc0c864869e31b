def grid_paths(m: int, n: int) -> int:
    """Return the number of paths, right and down, across m rows and n columns."""
    raise NotImplementedError

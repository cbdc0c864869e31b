def count_components(count: int, edges: list[list[int]]) -> int:
    """Return the number of connected parts of an undirected graph."""
    raise NotImplementedError

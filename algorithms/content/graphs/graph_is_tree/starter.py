def graph_is_tree(count: int, edges: list[list[int]]) -> bool:
    """Tell whether an undirected graph is connected and has no cycle."""
    raise NotImplementedError

def graph_is_tree(count: int, edges: list[list[int]]) -> bool:
    """Tell whether an undirected graph is connected and has no cycle."""
    if len(edges) != count - 1:
        return False
    neighbours: list[list[int]] = [[] for _ in range(count)]
    for a, b in edges:
        neighbours[a].append(b)
        neighbours[b].append(a)
    seen, stack = {0}, [0]
    while stack:
        for other in neighbours[stack.pop()]:
            if other not in seen:
                seen.add(other)
                stack.append(other)
    return len(seen) == count

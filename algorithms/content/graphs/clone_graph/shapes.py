from algorithms.shapes import Graph, Size, dense, path, star


def as_neighbours(graph: Graph) -> tuple[list[list[int]]]:
    count, edges = graph
    neighbours: list[list[int]] = [[] for _ in range(count)]
    for a, b in edges:
        neighbours[a].append(b + 1)
        neighbours[b].append(a + 1)
    return (neighbours,)


SIZES = {
    "V": Size("the number of nodes", len),
    "E": Size("the number of edges", lambda neighbours: sum(map(len, neighbours)) // 2),
}
SHAPES = {
    "one long chain": lambda n: as_neighbours(path(n)),
    "one node linked to all the others": lambda n: as_neighbours(star(n)),
    "nodes that are all linked": lambda n: as_neighbours(dense(n)),
}

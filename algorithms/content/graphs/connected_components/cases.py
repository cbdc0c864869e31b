from algorithms.author import Cases, Count, Edges


def brute_force(count: int, edges: list[list[int]]) -> int:
    """Label each node with a character, and let each edge make two labels one."""
    labels = "".join(map(chr, range(count)))
    for a, b in edges:
        labels = labels.replace(labels[a], labels[b])
    return len(set(labels))


CASES = Cases(
    {"count": Count(low=2, high=2000), "edges": Edges(shortest=1)},
    brute_force,
    named={
        "the example": (6, [[0, 1], [2, 1], [3, 4]]),
        "a cycle and a lone node": (4, [[0, 1], [1, 2], [2, 0]]),
    },
)

from algorithms.author import Cases, Count, Edges


def brute_force(count: int, edges: list[list[int]]) -> bool:
    """Label each node with a character. Every edge must make two labels one."""
    labels = "".join(map(chr, range(count)))
    for a, b in edges:
        if labels[a] == labels[b]:
            return False
        labels = labels.replace(labels[a], labels[b])
    return len(set(labels)) == 1


CASES = Cases(
    {"count": Count(low=1, high=2000), "edges": Edges()},
    brute_force,
    named={
        "the first example": (4, [[0, 1], [2, 1], [1, 3]]),
        "the second example": (4, [[0, 1], [1, 2], [2, 0]]),
        "an edge apart from a cycle": (5, [[0, 1], [2, 3], [3, 4], [4, 2]]),
    },
    limits=[(200, [[0, 1], *([i, i + 1] for i in range(2, 199)), [199, 2]])],
)

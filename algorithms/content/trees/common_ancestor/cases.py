from algorithms.author import Cases, NodeOf, SearchTree, build_tree


def brute_force(values: list[int | None], p: int, q: int) -> int:
    """List what lies above every node, with no use of the order."""
    root = build_tree(values)
    nodes, above = [root], {root.val: [root.val]}
    for node in nodes:
        for child in filter(None, (node.left, node.right)):
            nodes.append(child)
            above[child.val] = [child.val, *above[node.val]]
    common: set[int] = set(above[p]) & set(above[q])
    return max(common, key=lambda value: len(above[value]))


CASES = Cases(
    {
        "root": SearchTree(low=-(10**9), high=10**9, shortest=2, longest=100_000),
        "p": NodeOf(),
        "q": NodeOf(),
    },
    brute_force,
    returns=NodeOf(),
    named={
        "the first example": ([5, 2, 8, 1, 4], 4, 1),
        "the second example": ([5, 2, 8, 1, 4], 5, 4),
    },
)

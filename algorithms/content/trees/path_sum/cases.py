from algorithms.author import Cases, Number, Tree, TreeNode, build_tree


def totals(values: list[int | None]) -> dict[TreeNode, int]:
    """The sum from the root to each node."""
    reached = [(root, root.val)] if (root := build_tree(values)) else []
    for node, total in reached:
        reached.extend((child, total + child.val) for child in (node.left, node.right) if child)
    return dict(reached)


def brute_force(values: list[int | None], target: int) -> bool:
    return target in [
        total for node, total in totals(values).items() if not (node.left or node.right)
    ]


CASES = Cases(
    {
        "root": Tree(low=-1000, high=1000, longest=5000),
        "target": Number(low=-1000, high=1000, among=lambda values: list(totals(values).values())),
    },
    brute_force,
    named={
        "the first example": ([5, 2, 8, None, 4], 11),
        "the second example": ([5, 2, 8, None, 4], 7),
        "the third example": ([], 0),
        "a sum that overshoots and comes back": ([5, -3], 2),
        "a sum that is reached twice": ([5, 1, None, -1], 5),
    },
)

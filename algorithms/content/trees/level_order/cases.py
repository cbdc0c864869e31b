from algorithms.author import Cases, Tree, TreeNode, build_tree


def at_depth(node: TreeNode | None, depth: int) -> list[int]:
    if node is None:
        return []
    if depth == 0:
        return [node.val]
    return at_depth(node.left, depth - 1) + at_depth(node.right, depth - 1)


def brute_force(values: list[int | None]) -> list[list[int]]:
    root = build_tree(values)
    levels: list[list[int]] = []
    while level := at_depth(root, len(levels)):
        levels.append(level)
    return levels


CASES = Cases(
    {"root": Tree(low=-1000, high=1000, longest=2000)},
    brute_force,
    named={"the first example": ([5, 2, 8, None, 4, 6],), "the second example": ([],)},
)

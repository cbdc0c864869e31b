from algorithms.nodes import TreeNode


def path_sum(root: TreeNode | None, target: int) -> bool:
    """Return whether some path from the root to a leaf adds up to target."""
    if root is None:
        return False
    rest = target - root.val
    if root.left is None and root.right is None:
        return rest == 0
    return path_sum(root.left, rest) or path_sum(root.right, rest)

from algorithms.nodes import TreeNode


def tree_depth(root: TreeNode | None) -> int:
    """Return the number of nodes on the longest way down from the root."""
    if root is None:
        return 0
    left = tree_depth(root.left)
    right = tree_depth(root.right)
    return 1 + max(left, right)

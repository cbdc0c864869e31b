from algorithms.nodes import TreeNode


def balanced_tree(root: TreeNode | None) -> bool:
    """Return whether the two sides of every node differ in depth by 1 at most."""

    def depth(node: TreeNode | None) -> int | None:
        """Return the subtree's depth, or None if it is not balanced."""
        if node is None:
            return 0
        left = depth(node.left)
        right = depth(node.right)
        if left is None or right is None or abs(left - right) > 1:
            return None
        return 1 + max(left, right)

    return depth(root) is not None

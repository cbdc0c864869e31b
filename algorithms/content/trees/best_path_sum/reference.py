from algorithms.nodes import TreeNode


def best_path_sum(root: TreeNode) -> int:
    """Return the largest sum along a path of one node or more."""
    best = root.val

    def downward(node: TreeNode | None) -> int:
        """Return the best sum of a path that starts here and only goes down."""
        nonlocal best
        if node is None:
            return 0
        left = max(downward(node.left), 0)
        right = max(downward(node.right), 0)
        best = max(best, node.val + left + right)
        return node.val + max(left, right)

    downward(root)
    return best

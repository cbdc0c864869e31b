from algorithms.nodes import TreeNode


def tree_diameter(root: TreeNode | None) -> int:
    """Return the number of links on the longest path between two nodes."""
    longest = 0

    def depth(node: TreeNode | None) -> int:
        nonlocal longest
        if node is None:
            return 0
        left = depth(node.left)
        right = depth(node.right)
        longest = max(longest, left + right)
        return 1 + max(left, right)

    depth(root)
    return longest

from algorithms.nodes import TreeNode


def mirror_tree(root: TreeNode | None) -> TreeNode | None:
    """Return the root of the tree with left and right swapped at every node."""
    if root is None:
        return None
    left = mirror_tree(root.left)
    right = mirror_tree(root.right)
    root.left, root.right = right, left
    return root

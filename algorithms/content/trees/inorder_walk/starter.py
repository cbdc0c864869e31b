from algorithms.nodes import TreeNode


def inorder_walk(root: TreeNode | None) -> list[int]:
    """Return the values of the left subtree, then the root, then the right subtree."""
    raise NotImplementedError

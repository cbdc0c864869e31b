from algorithms.nodes import TreeNode


def postorder_walk(root: TreeNode | None) -> list[int]:
    """Return the values of the left subtree, then the right subtree, then the root."""
    raise NotImplementedError

from algorithms.nodes import TreeNode


def balanced_tree(root: TreeNode | None) -> bool:
    """Return whether the two sides of every node differ in depth by 1 at most."""
    raise NotImplementedError

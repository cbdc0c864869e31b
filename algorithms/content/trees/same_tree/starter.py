from algorithms.nodes import TreeNode


def same_tree(p: TreeNode | None, q: TreeNode | None) -> bool:
    """Return whether the two trees have the same shape and the same values."""
    raise NotImplementedError

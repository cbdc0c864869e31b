from algorithms.nodes import TreeNode


def tree_depth(root: TreeNode | None) -> int:
    """Return the number of nodes on the longest way down from the root."""
    raise NotImplementedError

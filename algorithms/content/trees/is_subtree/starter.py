from algorithms.nodes import TreeNode


def is_subtree(root: TreeNode | None, sub_root: TreeNode) -> bool:
    """Return whether some node of root, with all that is below it, equals sub_root."""
    raise NotImplementedError

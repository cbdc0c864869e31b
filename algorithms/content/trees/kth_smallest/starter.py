from algorithms.nodes import TreeNode


def kth_smallest(root: TreeNode | None, k: int) -> int:
    """Return the kth smallest value of the search tree, counting from 1."""
    raise NotImplementedError

from algorithms.nodes import TreeNode


def best_path_sum(root: TreeNode) -> int:
    """Return the largest sum along a path of one node or more."""
    raise NotImplementedError

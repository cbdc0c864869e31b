from algorithms.nodes import TreeNode


def path_sum(root: TreeNode | None, target: int) -> bool:
    """Return whether some path from the root to a leaf adds up to target."""
    raise NotImplementedError

from algorithms.nodes import TreeNode


def tree_diameter(root: TreeNode | None) -> int:
    """Return the number of links on the longest path between two nodes."""
    raise NotImplementedError

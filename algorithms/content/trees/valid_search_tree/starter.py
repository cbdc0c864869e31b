from algorithms.nodes import TreeNode


def valid_search_tree(root: TreeNode | None) -> bool:
    """Return whether every node is above all on its left, and below all on its right."""
    raise NotImplementedError

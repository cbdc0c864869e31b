from math import inf

from algorithms.nodes import TreeNode


def valid_search_tree(root: TreeNode | None) -> bool:
    """Return whether every node is above all on its left, and below all on its right."""

    def fits(node: TreeNode | None, low: float, high: float) -> bool:
        if node is None:
            return True
        if not low < node.val < high:
            return False
        return fits(node.left, low, node.val) and fits(node.right, node.val, high)

    return fits(root, -inf, inf)

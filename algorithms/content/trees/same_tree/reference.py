from algorithms.nodes import TreeNode


def same_tree(p: TreeNode | None, q: TreeNode | None) -> bool:
    """Return whether the two trees have the same shape and the same values."""
    if p is None or q is None:
        return p is None and q is None
    if p.val != q.val:
        return False
    return same_tree(p.left, q.left) and same_tree(p.right, q.right)

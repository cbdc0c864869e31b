from algorithms.nodes import TreeNode


def same(p: TreeNode | None, q: TreeNode | None) -> bool:
    if p is None or q is None:
        return p is None and q is None
    return p.val == q.val and same(p.left, q.left) and same(p.right, q.right)


def is_subtree(root: TreeNode | None, sub_root: TreeNode) -> bool:
    """Return whether some node of root, with all that is below it, equals sub_root."""
    if root is None:
        return False
    if same(root, sub_root):
        return True
    return is_subtree(root.left, sub_root) or is_subtree(root.right, sub_root)

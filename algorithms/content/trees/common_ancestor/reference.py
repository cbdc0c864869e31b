from algorithms.nodes import TreeNode


def common_ancestor(root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode | None:
    """Return the lowest node of the search tree that has both p and q in its subtree."""
    low, high = min(p.val, q.val), max(p.val, q.val)
    node: TreeNode | None = root
    while node:
        if high < node.val:
            node = node.left
        elif low > node.val:
            node = node.right
        else:
            break
    return node

from algorithms.nodes import TreeNode


def common_ancestor(root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode | None:
    """Return the lowest node of the search tree that has both p and q in its subtree."""
    raise NotImplementedError

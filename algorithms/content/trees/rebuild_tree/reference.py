from algorithms.nodes import TreeNode


def rebuild_tree(preorder: list[int], inorder: list[int]) -> TreeNode | None:
    """Return the root of the tree that has these two walks."""
    place = {value: i for i, value in enumerate(inorder)}
    roots = iter(preorder)

    def build(start: int, end: int) -> TreeNode | None:
        """Build the subtree whose values are inorder[start:end]."""
        if start >= end:
            return None
        node = TreeNode(next(roots))
        middle = place[node.val]
        node.left = build(start, middle)
        node.right = build(middle + 1, end)
        return node

    return build(0, len(inorder))

from algorithms.nodes import TreeNode


def postorder_walk(root: TreeNode | None) -> list[int]:
    """Return the values of the left subtree, then the right subtree, then the root."""
    values = []

    def visit(node: TreeNode | None) -> None:
        if node is None:
            return
        visit(node.left)
        visit(node.right)
        values.append(node.val)

    visit(root)
    return values

from algorithms.nodes import TreeNode


def inorder_walk(root: TreeNode | None) -> list[int]:
    """Return the values of the left subtree, then the root, then the right subtree."""
    values = []
    waiting: list[TreeNode] = []
    node = root
    while node or waiting:
        while node:
            waiting.append(node)
            node = node.left
        node = waiting.pop()
        values.append(node.val)
        node = node.right
    return values

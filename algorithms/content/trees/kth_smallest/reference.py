from algorithms.nodes import TreeNode


def kth_smallest(root: TreeNode | None, k: int) -> int:
    """Return the kth smallest value of the search tree, counting from 1."""
    waiting = []
    node = root
    while True:
        while node:
            waiting.append(node)
            node = node.left
        node = waiting.pop()
        k -= 1
        if k == 0:
            return node.val
        node = node.right

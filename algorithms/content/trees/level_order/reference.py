from collections import deque

from algorithms.nodes import TreeNode


def level_order(root: TreeNode | None) -> list[list[int]]:
    """Return the values of each level, from left to right."""
    levels = []
    queue = deque([root] if root else [])
    while queue:
        values = []
        for _ in range(len(queue)):
            node = queue.popleft()
            values.append(node.val)
            if node.left:
                queue.append(node.left)
            if node.right:
                queue.append(node.right)
        levels.append(values)
    return levels

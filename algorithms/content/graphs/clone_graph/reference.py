from collections import deque

from algorithms.nodes import Node


def clone_graph(node: Node | None) -> Node | None:
    """Return this node's copy, in a new graph that shares no node with the old one."""
    if node is None:
        return None
    copies = {node: Node(node.val)}
    queue = deque([node])
    while queue:
        original = queue.popleft()
        for neighbor in original.neighbors:
            if neighbor not in copies:
                copies[neighbor] = Node(neighbor.val)
                queue.append(neighbor)
            copies[original].neighbors.append(copies[neighbor])
    return copies[node]

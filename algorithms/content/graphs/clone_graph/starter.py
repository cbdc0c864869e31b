from algorithms.nodes import Node


def clone_graph(node: Node | None) -> Node | None:
    """Return this node's copy, in a new graph that shares no node with the old one."""
    raise NotImplementedError

from algorithms.nodes import TreeNode


def serialize(root: TreeNode | None) -> str:
    """Return a string from which the tree can be rebuilt."""
    raise NotImplementedError


def deserialize(data: str) -> TreeNode | None:
    """Return the root of the tree that serialize wrote as data."""
    raise NotImplementedError

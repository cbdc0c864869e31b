from algorithms.nodes import TreeNode


def serialize(root: TreeNode | None) -> str:
    """Return a string from which the tree can be rebuilt."""
    items = []

    def write(node: TreeNode | None) -> None:
        if node is None:
            items.append("#")
            return
        items.append(str(node.val))
        write(node.left)
        write(node.right)

    write(root)
    return ",".join(items)


def deserialize(data: str) -> TreeNode | None:
    """Return the root of the tree that serialize wrote as data."""
    items = iter(data.split(","))

    def read() -> TreeNode | None:
        item = next(items)
        if item == "#":
            return None
        node = TreeNode(int(item))
        node.left = read()
        node.right = read()
        return node

    return read()

from algorithms.author import build_tree
from algorithms.shapes import TREE_SIZES, tree_shapes


def lowest_pair(tree: list[int | None]) -> tuple[list[int | None], int, int]:
    """A node of the last level and its parent, so that the way to both is as long as can be."""
    pairs = [(build_tree(tree), build_tree(tree))]
    for _, node in pairs:
        pairs.extend((node, child) for child in (node.left, node.right) if child)
    parent, child = pairs[-1]
    return tree, parent.val, child.val


SIZES = TREE_SIZES
SHAPES = tree_shapes(lowest_pair)

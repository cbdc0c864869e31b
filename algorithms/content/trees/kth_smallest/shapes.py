from algorithms.author import node_count
from algorithms.shapes import TREE_SIZES, Size, tree_shapes

LAST = tree_shapes(lambda tree: (tree, node_count(tree)))
FIRST = tree_shapes(lambda tree: (tree, 1))

SIZES = {
    "n": TREE_SIZES["n"],
    "h": TREE_SIZES["h"],
    "k": Size("the rank asked for", lambda _, k: k),
}
SHAPES = {
    "the largest value of a balanced tree": LAST["a balanced tree"],
    "the smallest value of a balanced tree": FIRST["a balanced tree"],
    "the largest value of a chain to the right": LAST["a chain to the right"],
    "the largest value of a chain to the left": LAST["a chain to the left"],
    "the smallest value of a chain to the left": FIRST["a chain to the left"],
}

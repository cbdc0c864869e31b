from algorithms.shapes import TREE_SIZES, tree_shapes

SIZES = TREE_SIZES
# Every sum stays at 0, just short of the target, so no path can be given up early.
SHAPES = tree_shapes(lambda tree: ([None if value is None else 0 for value in tree], 1))

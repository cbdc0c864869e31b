from algorithms.shapes import TREE_SIZES, tree_shapes

SIZES = TREE_SIZES
SHAPES = tree_shapes()

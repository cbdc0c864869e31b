from algorithms.shapes import tree_shapes

SHAPES = tree_shapes()

from algorithms.shapes import GRAPH_SIZES, dense, path, star

SIZES = GRAPH_SIZES
SHAPES = {
    "one long chain": path,
    "one node joined to all the others": star,
    "nodes that are all joined": dense,
    "many nodes and one edge": lambda n: (n, [[0, 1]]),
}

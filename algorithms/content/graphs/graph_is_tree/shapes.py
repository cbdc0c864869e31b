from algorithms.shapes import GRAPH_SIZES, dense, path, star

SIZES = GRAPH_SIZES
SHAPES = {
    "one long chain": path,
    "one node joined to all the others": star,
    "every node joined to every other": dense,
    "many nodes and one edge": lambda n: (n + 1, [[0, 1]]),
}

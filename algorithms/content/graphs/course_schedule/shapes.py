from algorithms.shapes import GRAPH_SIZES, dense, path, star

SIZES = GRAPH_SIZES
SHAPES = {
    "one long chain": path,
    "one course linked to all the others": star,
    "courses that are all linked": dense,
    "courses with no pairs": lambda n: (n, []),
}

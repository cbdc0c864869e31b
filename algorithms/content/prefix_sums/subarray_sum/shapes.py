from algorithms.shapes import mixed

SHAPES = {
    "mixed values": lambda n: (mixed(n), 7),
    "positive values": lambda n: (mixed(n, 1, 9), 12),
    "negative values": lambda n: (mixed(n, -9, -1), -12),
    "a list of zeros": lambda n: ([0] * n, 0),
    "a target that no run reaches": lambda n: (mixed(n, 0, 2), 2 * n + 1),
}

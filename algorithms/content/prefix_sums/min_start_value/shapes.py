from algorithms.shapes import mixed

SHAPES = {
    "a steady descent": lambda n: (mixed(n, -3, -1),),
    "a long level stretch and then a descent": lambda n: ([0] * (n // 2) + [-1] * (n - n // 2),),
    "a steady climb": lambda n: (mixed(n, 1, 9),),
}

from algorithms.shapes import mixed

SHAPES = {
    "a walk that goes up and down": lambda n: (mixed(n),),
    "a steady climb": lambda n: (mixed(n, 1, 9),),
    "a steady descent": lambda n: (mixed(n, -9, -1),),
}

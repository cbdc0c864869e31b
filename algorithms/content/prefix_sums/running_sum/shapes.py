from algorithms.shapes import mixed, shuffled

SHAPES = {
    "mixed values": lambda n: (mixed(n),),
    "values that are all different": lambda n: (shuffled(range(1, n + 1)),),
}

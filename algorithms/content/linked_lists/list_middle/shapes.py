from algorithms.shapes import shuffled

SHAPES = {
    "distinct values": lambda n: (shuffled(range(1, n + 1)),),
    "an odd number of equal values": lambda n: ([7] * (n + 1),),
}

from algorithms.shapes import shuffled

SHAPES = {
    "distinct values": lambda n: (shuffled(range(n)),),
    "equal values": lambda n: ([7] * n,),
}

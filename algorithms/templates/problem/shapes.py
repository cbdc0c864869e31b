from algorithms.shapes import mixed

# Each builds the arguments at size n, for measuring how a solution's time grows.
SHAPES = {
    "mixed values": lambda n: (mixed(n),),
    "reversed input": lambda n: (list(range(n, 0, -1)),),
}

from algorithms.shapes import shuffled

SHAPES = {
    "values that make many triples": lambda n: (shuffled(range(-(n // 2), n - n // 2)),),
    "values that make no triple": lambda n: (shuffled(2 * (i - n // 2) + 1 for i in range(n)),),
    "a list of zeros": lambda n: ([0] * n,),
}

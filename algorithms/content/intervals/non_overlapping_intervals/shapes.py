from algorithms.shapes import chained, overlapping, scattered, shuffled

SHAPES = {
    "intervals that never overlap": lambda n: (scattered(n),),
    "intervals that all overlap": lambda n: (shuffled(overlapping(n)),),
    "a shuffled chain of overlaps": lambda n: (shuffled(chained(n)),),
    "reversed input": lambda n: (chained(n)[::-1],),
}

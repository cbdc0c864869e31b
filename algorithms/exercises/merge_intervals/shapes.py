from algorithms.shapes import apart, chained, shuffled

SHAPES = {
    "shuffled intervals that never overlap": lambda n: (shuffled(apart(n)),),
    "reversed input": lambda n: (apart(n)[::-1],),
    "intervals that all merge into one": lambda n: (shuffled(chained(n)),),
    "lone intervals followed by many that merge": lambda n: (
        apart(n // 2) + chained(n - n // 2, start=3 * n),
    ),
}

from algorithms.shapes import apart, chained, scattered, shuffled

SHAPES = {
    "shuffled intervals that never overlap": lambda n: (scattered(n),),
    "reversed input": lambda n: (apart(n)[::-1],),
    "intervals that all merge into one": lambda n: (shuffled(chained(n)),),
    "lone intervals followed by many that merge": lambda n: (
        apart(n // 2) + chained(n - n // 2, start=3 * n),
    ),
    "nested intervals": lambda n: (shuffled([i, 2 * n - i] for i in range(n)),),
}

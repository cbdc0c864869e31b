from algorithms.shapes import apart, chained, overlapping, shuffled

SHAPES = {
    "meetings that all overlap": lambda n: (shuffled(overlapping(n)),),
    "meetings that never overlap": lambda n: (shuffled(apart(n)),),
    "a day with half the meetings running at once": lambda n: (shuffled(chained(n, length=n)),),
    "reversed input": lambda n: (chained(n, length=2 * n)[::-1],),
}

from algorithms.shapes import apart, chained, overlapping, scattered, shuffled

SHAPES = {
    "meetings that all overlap": lambda n: (shuffled(overlapping(n)),),
    "meetings that never overlap": lambda n: (scattered(n),),
    "a day with half the meetings running at once": lambda n: (shuffled(chained(n, length=n)),),
    "reversed input": lambda n: (chained(n, length=2 * n)[::-1],),
    "a rush of meetings and then quiet ones, in order": lambda n: (
        overlapping(n // 2) + [[n + start, n + end] for start, end in apart(n - n // 2)],
    ),
}

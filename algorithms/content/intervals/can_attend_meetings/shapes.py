from algorithms.shapes import apart, chained, scattered, shuffled

SHAPES = {
    "meetings that never clash": lambda n: (scattered(n),),
    "a day with a single clash": lambda n: (
        [*shuffled(apart(n - 2)), [3 * n, 3 * n + 2], [3 * n + 1, 3 * n + 3]],
    ),
    "reversed input": lambda n: (apart(n)[::-1],),
    "back-to-back meetings in no order": lambda n: (shuffled(chained(n, length=2)),),
}

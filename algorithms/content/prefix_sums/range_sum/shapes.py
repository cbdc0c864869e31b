from algorithms.shapes import FEW, Size, mixed, shuffled

SIZES = {
    "n": Size("the length of nums", lambda nums, _: len(nums)),
    "q": Size("the number of queries", lambda _, queries: len(queries)),
}
SHAPES = {
    "long ranges": lambda n: (
        mixed(n),
        shuffled([i // 4, n - 1 - i % 4 * n // 16] for i in range(n)),
    ),
    "ranges of one item": lambda n: (mixed(n), shuffled([i, i] for i in range(n))),
    "ranges that widen from the start": lambda n: (mixed(n), [[0, i] for i in range(n)]),
    "a few long ranges": lambda n: (mixed(n), [[0, n - 1] for _ in range(FEW)]),
    "many queries of a short list": lambda n: (mixed(FEW), [[i % FEW, FEW - 1] for i in range(n)]),
}

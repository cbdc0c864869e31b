from algorithms.shapes import mixed

SHAPES = {
    "many short ranges": lambda n: ([[start, start + 1] for start in mixed(n, 1, 49)], 1, 50),
    "cover that comes last in the list": lambda n: (
        [*([1, end] for end in mixed(n - 1, 1, 5)), [1, 50]],
        1,
        50,
    ),
    "long ranges that leave one gap": lambda n: (
        [[start, 49] for start in mixed(n, 1, 25)],
        25,
        50,
    ),
}

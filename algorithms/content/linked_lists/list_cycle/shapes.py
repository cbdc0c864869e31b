SHAPES = {
    "a list that ends": lambda n: (list(range(n)), -1),
    "one large ring": lambda n: (list(range(n)), 0),
    "a ring that starts half way": lambda n: (list(range(n)), n // 2),
}

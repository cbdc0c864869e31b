SHAPES = {
    "a list with no pivot": lambda n: ([1] * (n - 1) + [n],),
    "a pivot in the middle": lambda n: ([3] * (n // 2 * 2 - 1),),
    "a pivot at the very end": lambda n: ([n - 2] + [-1] * (n - 2) + [n],),
}

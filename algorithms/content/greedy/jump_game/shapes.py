SHAPES = {
    "long jumps that all stop short": lambda n: ([*range(n - 2, -1, -1), 1],),
    "single steps": lambda n: ([1] * n,),
}

SHAPES = {
    "nothing but ones": lambda n: ([1] * n,),
    "ones followed by zeros": lambda n: ([1] * (n // 2) + [0] * (n - n // 2),),
    "alternating zeros and ones": lambda n: ([i % 2 for i in range(n)],),
    "a list with only short balanced runs": lambda n: ([int(i % 4 > 0) for i in range(n)],),
}

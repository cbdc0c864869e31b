SHAPES = {
    "all nines": lambda n: ([9] * n,),
    "nines after a one": lambda n: ([1] + [9] * (n - 1),),
}

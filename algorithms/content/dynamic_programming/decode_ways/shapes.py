SHAPES = {
    "digits that all pair up": lambda n: ("1" * n,),
    "digits with one reading": lambda n: ("7" * n,),
}

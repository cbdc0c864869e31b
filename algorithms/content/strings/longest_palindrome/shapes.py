from algorithms.shapes import letters

SHAPES = {
    "one letter repeated": lambda n: ("a" * n,),
    "two long runs of one letter": lambda n: ("a" * (n // 2 - 1) + "bc" + "a" * (n // 2 - 1),),
    "mixed letters": lambda n: (letters(n),),
}

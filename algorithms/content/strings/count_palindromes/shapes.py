from algorithms.shapes import letters

SHAPES = {
    "one letter repeated": lambda n: ("a" * n,),
    "two letters in turn": lambda n: ("ab" * (n // 2),),
    "mixed letters": lambda n: (letters(n),),
}

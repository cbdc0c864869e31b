from algorithms.shapes import FEW, Size, words

SIZES = {
    "n": Size("the number of strings", len),
    "k": Size("the length of the longest string", lambda given: max(map(len, given))),
}
SHAPES = {
    "many long strings": lambda n: (words(n, n),),
    "many short strings": lambda n: (words(n, FEW),),
    "a few long strings": lambda n: (words(FEW, n),),
}

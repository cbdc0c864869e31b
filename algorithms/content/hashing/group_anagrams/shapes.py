from algorithms.shapes import FEW, Size, words

SIZES = {
    "n": Size("the number of words", len),
    "k": Size("the length of the longest word", lambda given: max(map(len, given))),
}
SHAPES = {
    "many long words": lambda n: (words(n, n),),
    "many short words": lambda n: (words(n, 2 * FEW),),
    "a few long words": lambda n: (words(FEW, n),),
}

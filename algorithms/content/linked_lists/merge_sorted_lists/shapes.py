from algorithms.shapes import FEW, Size

SIZES = {
    "m": Size("the length of list1", lambda first, second: len(first)),
    "n": Size("the length of list2", lambda first, second: len(second)),
}
SHAPES = {
    "two lists that take turns": lambda n: (list(range(0, 2 * n, 2)), list(range(1, 2 * n, 2))),
    "a long first list": lambda n: (list(range(n)), [n] * FEW),
    "a long second list": lambda n: ([n] * FEW, list(range(n))),
}

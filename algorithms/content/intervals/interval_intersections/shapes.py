from algorithms.shapes import FEW, Size, apart

SIZES = {
    "m": Size("the length of the first list", lambda first, _: len(first)),
    "n": Size("the length of the second", lambda _, second: len(second)),
}
SHAPES = {
    "lists that interlock": lambda n: (apart(n), [[start + 1, end + 2] for start, end in apart(n)]),
    "one list that ends before the other starts": lambda n: (apart(n), apart(2 * n)[n:]),
    "one interval across a whole list": lambda n: ([[0, 3 * n]], apart(n)),
    "equal lists": lambda n: (apart(n), apart(n)),
    "a short second list": lambda n: (apart(n), apart(n)[-FEW:]),
}

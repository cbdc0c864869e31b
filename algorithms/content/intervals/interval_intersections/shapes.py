from algorithms.shapes import apart

SHAPES = {
    "lists that interlock": lambda n: (apart(n), [[start + 1, end + 2] for start, end in apart(n)]),
    "one list that ends before the other starts": lambda n: (apart(n), apart(2 * n)[n:]),
    "one interval across a whole list": lambda n: ([[0, 3 * n]], apart(n)),
    "equal lists": lambda n: (apart(n), apart(n)),
}

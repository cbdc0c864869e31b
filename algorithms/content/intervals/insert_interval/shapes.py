from algorithms.shapes import apart

SHAPES = {
    "a new interval that covers all the others": lambda n: (apart(n), [-1, 3 * n]),
    "a new interval that goes first": lambda n: (apart(n), [-3, -2]),
    "a new interval that goes last": lambda n: (apart(n), [3 * n, 3 * n + 1]),
    "a new interval that covers the middle third": lambda n: (apart(n), [n, 2 * n]),
}

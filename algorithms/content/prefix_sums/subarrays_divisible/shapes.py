from algorithms.shapes import Size, mixed

SIZES = {
    "n": Size("the length of nums", lambda nums, _: len(nums)),
    "k": Size("the divisor", lambda _, k: k),
}
SHAPES = {
    "mixed values": lambda n: (mixed(n), 7),
    "nothing but multiples of k": lambda n: ([5] * n, 5),
    "a k that no run reaches": lambda n: ([1] * n, n + 1),
    "a k of half the list's length": lambda n: (mixed(n), n // 2 + 2),
    "a short list and a large k": lambda n: ([1, 2, 3, 4], n + 1),
}

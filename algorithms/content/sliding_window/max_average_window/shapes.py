from algorithms.shapes import Size, mixed

SIZES = {
    "n": Size("the length of nums", lambda nums, _: len(nums)),
    "k": Size("the width of the window", lambda _, k: k),
}
SHAPES = {
    "a window of half the list": lambda n: (mixed(n), n // 2),
    "rising values and a wide window": lambda n: (list(range(n)), n // 2),
    "a narrow window": lambda n: (mixed(n), 2),
}

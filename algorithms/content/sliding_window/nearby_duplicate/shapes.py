from math import isqrt

from algorithms.shapes import FEW, Size, distinct

SIZES = {
    "n": Size("the length of the list", lambda nums, _: len(nums)),
    "k": Size("the reach", lambda _, k: k),
}
SHAPES = {
    "a reach of half the list": lambda n: (distinct(n), n // 2),
    "a middling reach": lambda n: (distinct(n), isqrt(n)),
    "a short reach": lambda n: (distinct(n), FEW),
}

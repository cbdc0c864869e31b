from algorithms.shapes import mixed

SHAPES = {
    "mixed zeros and ones": lambda n: ("".join(map(str, mixed(n, 0, 1))),),
    "zeros followed by ones": lambda n: ("0" * (n // 2) + "1" * (n - n // 2),),
    "ones followed by zeros": lambda n: ("1" * (n // 2) + "0" * (n - n // 2),),
}

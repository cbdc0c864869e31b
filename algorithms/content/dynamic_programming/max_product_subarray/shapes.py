from algorithms.shapes import shuffled

SHAPES = {
    "ones of both signs": lambda n: (shuffled([1, -1] * (n // 2)),),
    "ones between two negative values": lambda n: ([-2, *[1] * (n - 2), -3],),
}

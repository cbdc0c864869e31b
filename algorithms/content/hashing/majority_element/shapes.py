from algorithms.shapes import shuffled


def others(n: int) -> list[int]:
    return shuffled(range(1, n // 2))


SHAPES = {
    "a majority that comes last": lambda n: (others(n) + [0] * (n // 2 + 1),),
    "a majority that is scattered": lambda n: (shuffled(others(n) + [0] * (n // 2 + 1)),),
}

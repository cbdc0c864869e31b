from algorithms.shapes import mixed, shuffled


def long_trips(n: int) -> list[list[int]]:
    """Lone passengers who are all on board at stop 500."""
    ends = shuffled(mixed(n, 501, 1000))
    return [[1, start, end] for start, end in zip(mixed(n, 0, 500), ends, strict=True)]


SHAPES = {
    "long trips that just fit": lambda n: (long_trips(n), n),
    "long trips with one seat too few": lambda n: (long_trips(n), n - 1),
    "short trips all along the road": lambda n: (
        [[1, start, start + 1] for start in mixed(n, 0, 999)],
        n,
    ),
}

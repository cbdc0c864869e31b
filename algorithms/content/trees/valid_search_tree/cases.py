from algorithms.author import INT_MAX, INT_MIN, Cases, Tree, build_tree, in_order


def brute_force(values: list[int | None]) -> bool:
    walked = in_order(build_tree(values))
    return walked == sorted(set(walked))


CASES = Cases(
    {"root": Tree(low=INT_MIN, high=INT_MAX, shortest=1, longest=10_000)},
    brute_force,
    named={
        "the first example": ([5, 2, 8, 1, 4],),
        "the second example": ([5, 2, 8, 1, 6],),
        "the third example": ([5, 5],),
        "a bound of zero from above": ([0, -2, None, None, 1],),
        "a bound of zero from below": ([0, None, 2, -1],),
        "a fault three levels below its bound": ([5, 1, None, None, 2, None, 6],),
        "the same on the right": ([5, None, 9, 8, None, 4],),
    },
)

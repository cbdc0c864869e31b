from algorithms.author import Cases, NodeGraph


def brute_force(neighbours: list[list[int]]) -> list[list[int]]:
    return [sorted(each) for each in neighbours]


CASES = Cases(
    {"node": NodeGraph(longest=100)},
    brute_force,
    returns=NodeGraph(),
    named={
        "the first example": ([[2, 3], [1, 3], [1, 2, 4], [3]],),
        "the second example": ([[]],),
        "the third example": ([],),
    },
)

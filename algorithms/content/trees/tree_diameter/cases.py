from algorithms.author import Cases, Tree, build_tree


def shared(a: str, b: str) -> int:
    return next((i for i in range(len(a)) if a[i] != b[i]), len(a))


def brute_force(values: list[int | None]) -> int:
    """Spell the way to each node. Some longest path starts at a deepest one."""
    ways = [("", build_tree(values))]
    for way, node in ways:
        sides = (way + "L", node.left), (way + "R", node.right)
        ways.extend(side for side in sides if side[1])
    deepest = ways[-1][0]
    return max(len(way) + len(deepest) - 2 * shared(way, deepest) for way, _ in ways)


CASES = Cases(
    {"root": Tree(low=-100, high=100, shortest=1, longest=10_000)},
    brute_force,
    named={
        "the first example": ([5, 2, 8, 1, 4],),
        "the second example": ([5],),
        "a path that misses the root": ([1, 2, None, 3, 4, 5, None, None, 6],),
    },
)

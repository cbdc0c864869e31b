from algorithms.author import Cases, Tree, build_tree


def brute_force(values: list[int | None]) -> list[int]:
    """Spell the way to each node: 0 for left, 1 for right and 2 for stop. Then sort by that."""
    ways = [("", build_tree(values))]
    for way, node in ways:
        if node:
            ways.extend([(way + "0", node.left), (way + "1", node.right)])
    return [value for _, value in sorted((way + "2", node.val) for way, node in ways if node)]


CASES = Cases(
    {"root": Tree(low=-100, high=100, longest=100)},
    brute_force,
    named={"the first example": ([5, 2, 8, 1, 4],), "the second example": ([],)},
)

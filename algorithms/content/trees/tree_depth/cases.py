from algorithms.author import Cases, Tree, build_tree


def brute_force(values: list[int | None]) -> int:
    """Peel off one level at a time."""
    depth, level = 0, [build_tree(values)]
    while any(level):
        level = [child for node in level if node for child in (node.left, node.right)]
        depth += 1
    return depth


CASES = Cases(
    {"root": Tree(low=-100, high=100, longest=10_000)},
    brute_force,
    named={"the first example": ([5, 2, 8, None, 4],), "the second example": ([],)},
)

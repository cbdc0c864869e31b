from algorithms.author import Cases, Tree, build_tree


def brute_force(values: list[int | None]) -> list[int | None]:
    """Write each row from right to left."""
    written: list[int | None] = []
    row = [build_tree(values)]
    while row:
        written += [node.val if node else None for node in reversed(row)]
        row = [child for node in row if node for child in (node.left, node.right)]
    while written and written[-1] is None:
        written.pop()
    return written


CASES = Cases(
    {"root": Tree(low=-100, high=100, longest=100)},
    brute_force,
    returns=Tree(),
    named={"the first example": ([5, 2, 8, 1, 4],), "the second example": ([],)},
)

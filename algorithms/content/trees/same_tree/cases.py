from algorithms.author import Cases, Tree, build_tree, tree_values


def brute_force(p: list[int | None], q: list[int | None]) -> bool:
    return tree_values(build_tree(p)) == tree_values(build_tree(q))


TREE = Tree(low=-10_000, high=10_000, longest=100)

CASES = Cases(
    {"p": TREE, "q": TREE},
    brute_force,
    named={
        "the first example": ([5, 2, 8], [5, 2, 8]),
        "the second example": ([5, 2], [5, None, 2]),
        "the third example": ([], []),
        "equal values in two shapes": ([1, 1], [1, None, 1]),
        "the same digits, split differently": ([1, 23], [12, 3]),
    },
)

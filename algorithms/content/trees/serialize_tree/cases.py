from algorithms.author import Cases, Tree, build_tree, tree_values

CASES = Cases(
    {"root": Tree(low=-1000, high=1000, longest=10_000)},
    lambda values: tree_values(build_tree(values)),
    returns=Tree(),
    named={"the first example": ([5, -2, 80, None, 5],), "the second example": ([],)},
)

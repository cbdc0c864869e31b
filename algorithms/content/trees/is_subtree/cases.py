from algorithms.author import Cases, Tree, TreeNode, build_tree


def written(node: TreeNode | None) -> str:
    return f"({written(node.left)}{node.val}{written(node.right)})" if node else ""


def brute_force(root: list[int | None], sub_root: list[int | None]) -> bool:
    """A pair of matching brackets always holds one whole subtree."""
    return written(build_tree(sub_root)) in written(build_tree(root))


CASES = Cases(
    {
        "root": Tree(low=-10_000, high=10_000, shortest=1, longest=2000),
        "sub_root": Tree(low=-10_000, high=10_000, shortest=1, longest=1000),
    },
    brute_force,
    named={
        "the first example": ([5, 2, 8, 1, 4], [2, 1, 4]),
        "the second example": ([5, 2, 8, 1, 4], [2, 1]),
        "a value that ends like another": ([12], [2]),
        "a value and its negative": ([-2], [2]),
        "a match below a false start": ([1, 1], [1]),
        "parts that match with a gap between": ([3, 4, 5, 1, None, 2], [3, 1, 2]),
    },
)

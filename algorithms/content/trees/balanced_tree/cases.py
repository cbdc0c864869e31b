from functools import cache

from algorithms.author import Cases, Tree, TreeNode, build_tree


def brute_force(values: list[int | None]) -> bool:
    @cache
    def depth(node: TreeNode | None) -> int:
        return 1 + max(depth(node.left), depth(node.right)) if node else 0

    nodes = [build_tree(values)] if values else []
    for node in nodes:
        nodes.extend(filter(None, (node.left, node.right)))
    return all(abs(depth(node.left) - depth(node.right)) <= 1 for node in nodes)


CASES = Cases(
    {"root": Tree(low=-10_000, high=10_000, longest=5000)},
    brute_force,
    named={
        "the first example": ([5, 2, 8, 1],),
        "the second example": ([5, 2, None, 1],),
        "the third example": ([],),
        "two equally deep chains": ([1, 2, 3, 4, None, None, 5, 6, None, None, 7],),
        "balanced, with leaves two levels apart": ([1, 2, 3, 4, 5, 6, None, 7],),
        "a fault on the left alone": ([1, 2, 3, 4, None, 5, None, 6],),
        "a fault on the right alone": ([1, 2, 3, 4, None, 5, None, None, None, 6],),
    },
)

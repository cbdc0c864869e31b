from algorithms.author import Cases, Tree, TreeNode, build_tree


def walk(node: TreeNode | None) -> list[int]:
    return [*walk(node.left), node.val, *walk(node.right)] if node else []


CASES = Cases(
    {"root": Tree(low=-100, high=100, longest=100)},
    lambda values: walk(build_tree(values)),
    named={"the first example": ([3, 9, 6, 1, 4],), "the second example": ([],)},
)

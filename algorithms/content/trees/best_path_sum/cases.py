from algorithms.author import Cases, Tree, TreeNode, build_tree


def sums_down(node: TreeNode | None, peaks: list[int]) -> list[int]:
    """List the sum of every path down from here, the empty one too. Note each node's best."""
    if node is None:
        return [0]
    left, right = sums_down(node.left, peaks), sums_down(node.right, peaks)
    peaks.append(max(left) + node.val + max(right))
    return [0, *(node.val + total for total in {*left, *right})]


def brute_force(values: list[int | None]) -> int:
    peaks: list[int] = []
    sums_down(build_tree(values), peaks)
    return max(peaks)


CASES = Cases(
    {"root": Tree(low=-1000, high=1000, shortest=1, longest=30_000)},
    brute_force,
    named={
        "the first example": ([-9, 2, 8, 3, 6],),
        "the second example": ([-4, -2],),
        "a fork that no path can cover": ([1, 2, None, 3, 4],),
    },
)

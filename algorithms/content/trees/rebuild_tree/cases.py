from random import Random

from algorithms.author import Cases, Numbers, Tree, TreeNode, build_tree, random_tree


def brute_force(preorder: list[int], inorder: list[int]) -> TreeNode:
    """Insert the values as into a search tree, comparing their places in inorder."""
    place = {value: i for i, value in enumerate(inorder)}
    root = TreeNode(preorder[0])
    for value in preorder[1:]:
        node = root
        while child := node.left if place[value] < place[node.val] else node.right:
            node = child
        setattr(node, "left" if place[value] < place[node.val] else "right", TreeNode(value))
    return root


def walk(node: TreeNode | None) -> list[int]:
    return [node.val, *walk(node.left), *walk(node.right)] if node else []


def of_one_tree(preorder: list[int], inorder: list[int]) -> bool:
    """They are, if pushing values in preorder can pop them in inorder."""
    stack, popped = [], 0
    for value in preorder:
        stack.append(value)
        while stack and stack[-1:] == inorder[popped : popped + 1]:
            stack.pop()
            popped += 1
    return len(preorder) == popped == len(inorder)


def redraw(rng: Random, _: list[int], values: list[int]) -> tuple[list[int], list[int]]:
    return walk(build_tree(random_tree(rng, values))), values


VALUES = Numbers(low=-3000, high=3000, shortest=1, longest=3000, unique=True)

CASES = Cases(
    {"preorder": VALUES, "inorder": VALUES},
    brute_force,
    returns=Tree(),
    rules={"both lists must be walks of one tree": of_one_tree},
    redraw=redraw,
    named={
        "the first example": ([3, 9, 1, 4, 6], [1, 9, 4, 3, 6]),
        "the second example": ([3, 9], [3, 9]),
    },
)

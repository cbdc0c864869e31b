"""LeetCode's node classes, and the way between live nodes and its notation for them.

Nothing here recurses, since a list or a tree may be thousands of nodes deep.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import Any, Self

# The usual names for what a node holds, in a class that the learner defined.
VALUE_FIELDS = ("val", "value", "data", "key")
MOST_PRINTED = 30
LevelOrder = list[int | None]


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        values = [str(node.val) for node in islice(nodes_of(self), MOST_PRINTED + 1)]
        return f"ListNode({' → '.join(values[:MOST_PRINTED])}{' …' * (len(values) > MOST_PRINTED)})"


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self) -> str:
        return f"TreeNode({self.val!r})"

    def __str__(self) -> str:
        """The whole tree, as on LeetCode, where solutions compare trees by their text."""
        parts: list[str] = []
        waiting: list[object] = [self]
        seen = set()
        while waiting:
            item = waiting.pop()
            if isinstance(item, TreeNode) and id(item) not in seen:
                seen.add(id(item))
                parts.append(f"TreeNode({item.val!r}, ")
                waiting += ")", item.right, ", ", item.left
            else:
                parts.append(item if isinstance(item, str) else repr(item))
        return "".join(parts)


class Node:
    def __init__(self, val: int = 0, neighbors: list[Node] | None = None) -> None:
        self.val = val
        self.neighbors = neighbors if neighbors is not None else []

    def __repr__(self) -> str:
        return f"Node({self.val!r})"


class Span(list[int]):
    """[start, end], for code that reads an interval's ends by name, as LintCode's does."""

    def __init__(self, start: int = 0, end: int = 0) -> None:
        super().__init__((start, end))

    start = property(lambda self: self[0], lambda self, value: self.__setitem__(0, value))
    end = property(lambda self: self[1], lambda self, value: self.__setitem__(1, value))


@dataclass(frozen=True)
class NodeClasses:
    """The classes that one solution's arguments are made of."""

    list_node: type = ListNode
    tree_node: type = TreeNode
    graph_node: type = Node
    # Whether intervals are read by name.
    spans: bool = False

    @staticmethod
    def fresh_names() -> dict[str, type]:
        """Subclasses, because solutions add methods to them: ListNode.__lt__ = ..."""
        return {
            base.__name__: type(base.__name__, (base,), {}) for base in (ListNode, TreeNode, Node)
        }

    @classmethod
    def in_scope(cls, names: Mapping[str, Any], source: str) -> Self:
        """A file's own definitions, where they are nodes of these sorts."""
        return cls(
            _usable(names.get("ListNode"), "next") or ListNode,
            _usable(names.get("TreeNode"), "left") or TreeNode,
            _usable(names.get("Node"), "neighbors") or Node,
            ".start" in source and ".end" in source,
        )


USUAL_CLASSES = NodeClasses()


def _usable(made: Any, link: str) -> type | None:
    with suppress(Exception):
        if isinstance(made, type) and value_of(node := made(7)) == 7 and hasattr(node, link):
            return made
    return None


def is_node(value: Any) -> bool:
    links = ("next", "left", "neighbors")
    return type(value).__module__ != "builtins" and any(hasattr(value, link) for link in links)


def value_of(node: Any) -> Any:
    for field in VALUE_FIELDS:
        if hasattr(node, field):
            return getattr(node, field)
    return None


def nodes_of(start: Any) -> Iterator[Any]:
    """Each node of a list, tree or graph once, nearest first."""
    queue, seen = deque([start]), set()
    while queue:
        node = queue.popleft()
        if node is not None and id(node) not in seen:
            seen.add(id(node))
            yield node
            queue += links_of(node)


def links_of(node: Any) -> Sequence[Any]:
    if hasattr(node, "left"):
        return node.left, getattr(node, "right", None)
    if hasattr(node, "neighbors"):
        return (
            list(node.neighbors) if isinstance(node.neighbors, list | tuple | set | deque) else ()
        )
    return (getattr(node, "next", None),)


def values_of(start: Any) -> list[Any]:
    return [value_of(node) for node in nodes_of(start)]


def linked_list(values: Iterable[int], made: type = ListNode) -> Any:
    nodes = [made(value) for value in values]
    for node, following in pairwise(nodes):
        node.next = following
    return nodes[0] if nodes else None


def tree(values: Sequence[int | None], made: type = TreeNode) -> Any:
    """Build a tree from its values level by level, with None for a missing child."""
    nodes = [None if value is None else made(value) for value in values]
    children = iter(nodes[1:])
    for node in nodes:
        if node is not None:
            node.left, node.right = next(children, None), next(children, None)
    return nodes[0] if nodes else None


def level_order(root: Any, most: int | None = None) -> list[Any]:
    """The reverse of `tree`. It stops after `most` entries, in case links go round."""
    nodes = [root]
    for node in islice(nodes, most):
        if node is not None:
            nodes += getattr(node, "left", None), getattr(node, "right", None)
    while nodes and nodes[-1] is None:
        nodes.pop()
    return [None if node is None else value_of(node) for node in nodes]


def graph(neighbours: Sequence[Sequence[int]], made: type = Node) -> Any:
    """Build nodes numbered from 1, each with these neighbours, and return the first."""
    nodes = [made(number) for number in range(1, len(neighbours) + 1)]
    for node, numbers in zip(nodes, neighbours, strict=True):
        node.neighbors = [nodes[number - 1] for number in numbers]
    return nodes[0] if nodes else None

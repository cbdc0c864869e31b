"""Arguments that are binary trees, written level by level with None for a missing child."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import pairwise, product
from random import Random
from typing import Any, Literal

from algorithms.specs.drawing import tree_picture
from algorithms.specs.flaws import Flaw, Flawed
from algorithms.specs.kind import (
    TINY,
    Kind,
    Style,
    Trait,
    flatten,
    length_fault,
    range_fault,
    sign_traits,
    spread,
    within,
)
from algorithms.specs.nodes import (
    LevelOrder,
    NodeClasses,
    TreeNode,
    level_order,
    nodes_of,
    tree,
    value_of,
)
from algorithms.specs.values import LARGEST, Numbers
from drills.core.observation import Difference
from drills.core.spec import Arguments

Side = Literal["left", "right", "zigzag"]
SIDES: tuple[Side, ...] = ("left", "right", "zigzag")
MOST_READ = 20_000
TINY_NODES = 4


@dataclass(frozen=True)
class Tree(Kind):
    """A tree of TreeNodes, or None. After another tree, it is often that one or a part of it."""

    low: int = -LARGEST
    high: int = LARGEST
    shortest: int = 0
    _: KW_ONLY
    longest: int | None = None
    unique: bool = False

    def draw(self, rng: Random, style: Style, earlier: Arguments) -> LevelOrder:
        if earlier and not self.fault(earlier[0], ()) and earlier[0] and rng.random() < 0.8:
            return self._resembling(rng, earlier[0])
        values = self._values().draw(rng, style, ())
        if self._ordered or rng.random() < 0.3:
            values.sort()
        if not self._ordered and len(values) > 1 and rng.random() < 0.5:
            # Sorted values with one pair swapped make a tree that is nearly a search tree.
            i = rng.randrange(len(values) - 1)
            values[i], values[i + 1] = values[i + 1], values[i]
        if Trait.ONE_CHILD in style.avoid:
            return balanced(values[: (1 << (len(values) + 1).bit_length() - 1) - 1])
        return random_tree(rng, values)

    def tiny(self, earlier: Arguments) -> Iterable[LevelOrder]:
        window = TINY.window(self.low, self.high)
        for count in range(TINY_NODES + 1):
            rising = list(Style(0, 1, TINY_NODES).window(self.low, self.high))[:count]
            fillings = [rising, *map(list, product(window[1:3] or window, repeat=count))]
            for values in fillings[: 1 if count == TINY_NODES else None]:
                yield from map(level_order, _every_tree(values))

    def extremes(self, size: int, earlier: Arguments) -> Iterable[LevelOrder]:
        size = within(size, self.shortest, self.longest)
        rising = spread(self.low, self.high, min(size, self.high - self.low + 1))
        for values in (rising, [self.low] * size, [self.high] * size):
            yield balanced(values)
            yield from (chain(values, side) for side in SIDES[: 3 if values is rising else 1])
        yield from map(balanced, ([self.low], [self.high], [self.low, self.high]))

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        if not isinstance(value, list) or any(v is not None and type(v) is not int for v in value):
            return "be a list of whole numbers, level by level, with null for a missing child"
        values, places = flatten(value), 1
        for item in value:
            if item is not None and places < 1:
                return "give every value a parent, and list no children for a null"
            places += -1 if item is None else 1
        if (self.unique or self._ordered) and len(set(values)) < len(values):
            return "hold no value twice"
        if self._ordered and any(a > b for a, b in pairwise(in_order(tree(value)))):
            return "be a search tree, with lower values to the left of every node"
        return length_fault(values, self.shortest, self.longest, "node") or range_fault(
            values, self.low, self.high
        )

    def make(self, value: LevelOrder, earlier: Arguments, classes: NodeClasses) -> Any:
        return tree(value, classes.tree_node)

    def notation(self, result: Any, given: Sequence[Any]) -> Any:
        for node in nodes_of(result):
            if not (hasattr(node, "left") and hasattr(node, "right")):
                return Flawed.in_place_of("a TreeNode", node, inside=node is not result)
        values = level_order(result, MOST_READ)
        if len(values) >= MOST_READ:
            return Flawed(Flaw.LOOPS, "a tree whose links lead back to its own nodes")
        return values

    def placed(self, found: Difference, got: Any, expected: Any) -> Difference:
        pairs = [("root", tree(got), tree(expected))]
        for path, ours, theirs in pairs:
            if (values := (ours and ours.val, theirs and theirs.val))[0] != values[1]:
                return Difference(path, *values)
            if ours and theirs:
                pairs.append((f"{path}.left", ours.left, theirs.left))
                pairs.append((f"{path}.right", ours.right, theirs.right))
        return found

    def size(self, value: LevelOrder) -> int:
        return node_count(value)

    def shorter(self, value: LevelOrder) -> Iterable[LevelOrder]:
        root = tree(value)
        if root is None:
            return
        yield from (level_order(root.left), level_order(root.right))
        for parent, side in product(list(nodes_of(root)), ("left", "right")):
            if child := getattr(parent, side):
                for new in dict.fromkeys((None, child.left, child.right)):
                    setattr(parent, side, new)
                    yield level_order(root)
                setattr(parent, side, child)

    def picture(self, value: Any) -> str:
        drawn = isinstance(value, list) and tree_picture(value)
        return f"{value}\n{drawn}" if drawn else ""

    def traits(self, value: LevelOrder, earlier: Arguments) -> set[Trait]:
        values = flatten(value)
        found = sign_traits(values)
        if len(set(values)) < len(values):
            found.add(Trait.DUPLICATE)
        if any((node.left is None) != (node.right is None) for node in nodes_of(tree(value))):
            found.add(Trait.ONE_CHILD)
        return found

    @property
    def _ordered(self) -> bool:
        return False

    def _values(self) -> Numbers:
        unique = self.unique or self._ordered
        return Numbers(self.low, self.high, self.shortest, unique=unique, longest=self.longest)

    def _resembling(self, rng: Random, other: LevelOrder) -> LevelOrder:
        nodes = list(nodes_of(tree(other)))
        root = nodes[0] if rng.random() < 0.6 else rng.choice(nodes)
        node = rng.choice(list(nodes_of(root)))
        match rng.randrange(7):
            case 0:
                node.val += 1 if node.val < self.high else -1
            case 1:
                node.left, node.right = node.right, node.left
            case 2:
                setattr(node, rng.choice(("left", "right")), rng.choice((None, TreeNode(node.val))))
        return level_order(root)


@dataclass(frozen=True)
class SearchTree(Tree):
    """A tree whose values are distinct, and ascend from left to right."""

    @property
    def _ordered(self) -> bool:
        return True


@dataclass(frozen=True)
class NodeOf(Kind):
    """A node of the first argument, whose values are unique. It is written as its value.

    As a result, it is the node itself that counts wherever two nodes hold one value.
    """

    def draw(self, rng: Random, style: Style, earlier: Arguments) -> int:
        return rng.choice(self.tiny(earlier) or [0])

    def tiny(self, earlier: Arguments) -> list[int]:
        return [value for value in flatten(earlier[0]) if value not in earlier[1:]]

    def extremes(self, size: int, earlier: Arguments) -> Iterable[int]:
        values = self.tiny(earlier)
        return dict.fromkeys((values[0], values[-1], min(values), max(values))) if values else ()

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        if type(value) is not int or flatten(earlier[0]).count(value) != 1:
            return "be the value of exactly one node"
        return "be another node than the one before it" if value in earlier[1:] else None

    def make(self, value: int, earlier: Arguments, classes: NodeClasses) -> Any:
        return next(node for node in nodes_of(earlier[0]) if value_of(node) == value)

    def notation(self, result: Any, given: Sequence[Any]) -> Any:
        if result is None:
            return None
        if (value := value_of(result)) is None:
            return Flawed.in_place_of("a node", result)
        twins = [place for place, node in enumerate(given) if value_of(node) == value]
        if len(twins) == 1:
            return value
        places = (f"the {value} at position {place}" for place in twins if given[place] is result)
        return next(places, Flawed(Flaw.NEW_NODE, f"a new node that holds {value!r}"))


def node_count(values: LevelOrder, *_: Any) -> int:
    """For a bound, as in Number(1, node_count)."""
    return len(values) - values.count(None)


def in_order(root: Any) -> list[int]:
    values: list[int] = []
    above: list[Any] = []
    while above or root:
        if root:
            above.append(root)
            root = root.left
        else:
            values.append(above[-1].val)
            root = above.pop().right
    return values


def balanced(values: Iterable[int]) -> LevelOrder:
    """The lowest tree that has these values from left to right."""
    return _split(list(values), lambda low, high, _: (low + high) // 2)


def chain(values: Iterable[int], side: Side = "right") -> LevelOrder:
    """The deepest tree that has these values from left to right."""

    def end(low: int, high: int, depth: int) -> int:
        return high - 1 if side == "left" or (side == "zigzag" and depth % 2) else low

    return _split(list(values), end)


def random_tree(rng: Random, values: Iterable[int]) -> LevelOrder:
    """A tree that has these values from left to right. Some are bushy, and some straggle."""
    evenness = rng.choice((0, 0, 0.7, 0.95))

    def anywhere(low: int, high: int, _: int) -> int:
        if rng.random() < evenness:
            return (low + high - rng.randint(0, 1)) // 2
        return rng.randrange(low, high)

    return _split(list(values), anywhere)


def _split(values: list[int], root_of: Any) -> LevelOrder:
    """`root_of(low, high, depth)` picks the root among values[low:high]."""
    written: LevelOrder = []
    spans = [(0, len(values), 0)]
    for low, high, depth in spans:
        if low == high:
            written.append(None)
        else:
            root = root_of(low, high, depth)
            written.append(values[root])
            spans += (low, root, depth + 1), (root + 1, high, depth + 1)
    while written and written[-1] is None:
        written.pop()
    return written


def _every_tree(values: list[int]) -> Iterator[TreeNode | None]:
    if not values:
        yield None
    for place, value in enumerate(values):
        for left, right in product(_every_tree(values[:place]), _every_tree(values[place + 1 :])):
            yield TreeNode(value, left, right)

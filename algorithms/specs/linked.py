"""Arguments that are linked lists. Each is written as the list of its values."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from random import Random
from typing import Any, ClassVar

from algorithms.specs.drawing import list_picture
from algorithms.specs.flaws import Flaw, Flawed
from algorithms.specs.kind import (
    Change,
    Kind,
    Style,
    Trait,
    flatten,
    length_fault,
    short_lists,
    sign_traits,
    within,
)
from algorithms.specs.nodes import NodeClasses, linked_list, nodes_of, value_of
from algorithms.specs.values import Numbers
from drills.core.observation import Difference
from drills.core.shrink import shorter
from drills.core.spec import Arguments

MOST_SHOWN = 8


@dataclass(frozen=True)
class LinkedList(Numbers):
    """A chain of ListNodes, or None."""

    def draw(self, rng: Random, style: Style, earlier: Arguments) -> list[int]:
        if earlier:  # two lists of one length would hide what happens when one runs out
            style = replace(style, size=rng.randint(1, style.size))
        return super().draw(rng, style, ())

    def make(self, value: list[int], earlier: Arguments, classes: NodeClasses) -> Any:
        return linked_list(value, classes.list_node)

    def notation(self, result: Any, given: Sequence[Any]) -> Any:
        nodes = list(nodes_of(result))
        if not all(hasattr(node, "next") for node in nodes):
            return Flawed.in_place_of("a ListNode", nodes[-1], inside=len(nodes) > 1)
        values = [value_of(node) for node in nodes]
        if nodes and (back := nodes[-1].next) is not None:
            shown = [*values[:MOST_SHOWN], *[...] * (len(values) > MOST_SHOWN)]
            chain = " → ".join("…" if value is ... else repr(value) for value in shown)
            return Flawed(Flaw.LOOPS, f"{chain} → back to {value_of(back)!r}, for ever")
        return values

    def placed(self, found: Difference, got: Any, expected: Any) -> Difference:
        if len(got) != len(expected):
            why = f"has {len(got)} node(s), where it should have {len(expected)}"
            return Difference("", got, expected, why)
        place = next(i for i in range(len(got)) if got[i] != expected[i])
        return replace(found, place=f"node {place + 1}")

    def picture(self, value: Any) -> str:
        return list_picture(value) if isinstance(value, list) else ""

    def traits(self, value: list[int], earlier: Arguments) -> set[Trait]:
        return super().traits(value, earlier) - {Trait.CANCELLING}

    def orders(self) -> Sequence[Change]:
        return ()


@dataclass(frozen=True)
class CycleAt(Kind):
    """The position that the last node of the list before it links back to, or -1 for none."""

    passed: ClassVar[bool] = False

    def draw(self, rng: Random, style: Style, earlier: Arguments) -> int:
        if Trait.CYCLE in style.avoid or rng.random() < 0.4:
            return -1
        return rng.randrange(-1, len(earlier[-1]))

    def tiny(self, earlier: Arguments) -> Iterable[int]:
        return range(-1, len(earlier[-1]))

    def extremes(self, size: int, earlier: Arguments) -> Iterable[int]:
        return -1, 0, len(earlier[-1]) // 2, len(earlier[-1]) - 1

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        if type(value) is int and -1 <= value < len(earlier[-1]):
            return None
        return "be a position in the list, or -1 for no cycle"

    def make(self, value: int, earlier: Arguments, classes: NodeClasses) -> None:
        if value >= 0:
            nodes = list(nodes_of(earlier[-1]))
            nodes[-1].next = nodes[value]

    def picture(self, value: Any) -> str:
        return f"{value}  ({'no cycle' if value < 0 else 'the last node links back to here'})"

    def traits(self, value: int, earlier: Arguments) -> set[Trait]:
        return {Trait.CYCLE} if value >= 0 else set()


@dataclass(frozen=True)
class LinkedLists(Kind):
    """A Python list of linked lists."""

    each: LinkedList = LinkedList()
    shortest: int = 0
    _: KW_ONLY
    longest: int | None = None

    def draw(self, rng: Random, style: Style, earlier: Arguments) -> list[list[int]]:
        count = within(rng.randint(1, style.size), self.shortest, self.longest)
        sizes = [rng.randint(not style.avoid, 2 + 2 * style.size // count) for _ in range(count)]
        sizes = [size - (not style.avoid) for size in sizes]
        return [self.each.draw(rng, replace(style, size=size), ()) for size in sizes]

    def tiny(self, earlier: Arguments) -> Iterable[list[list[int]]]:
        lists = [values for values in self.each.tiny(()) if not self.each.fault(values, ())]
        return short_lists(lists[:4] + lists[6:9])

    def extremes(self, size: int, earlier: Arguments) -> Iterable[list[list[int]]]:
        for count in (1, 10, size):
            count = within(count, self.shortest, self.longest)
            yield from ([values] * count for values in self.each.extremes(size // count, ()))

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        if not isinstance(value, list) or not all(isinstance(values, list) for values in value):
            return "be a list of lists"
        for values in value:
            if fault := self.each.fault(values, ()):
                return f"hold lists that each {fault}".replace("each be", "are each")
        return length_fault(value, self.shortest, self.longest, "list")

    def make(self, value: list[list[int]], earlier: Arguments, classes: NodeClasses) -> Any:
        return [linked_list(values, classes.list_node) for values in value]

    def size(self, value: list[list[int]]) -> int:
        return max(len(value), sum(map(len, value)))

    def shorter(self, value: list[list[int]]) -> Iterable[list[list[int]]]:
        yield from shorter(value)
        for place, values in enumerate(value):
            yield from ([*value[:place], new, *value[place + 1 :]] for new in shorter(values))

    def traits(self, value: list[list[int]], earlier: Arguments) -> set[Trait]:
        values = flatten(value)
        found = sign_traits(values) | ({Trait.EMPTY} if [] in value else set())
        return found | {Trait.DUPLICATE} if len(set(values)) < len(values) else found

    def without_last(self) -> Sequence[Change]:
        return (lambda lists: lists[:-1],)

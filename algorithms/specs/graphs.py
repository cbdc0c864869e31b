"""Arguments that are graphs: a list of edges, lists of neighbours, or linked Nodes."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from graphlib import CycleError, TopologicalSorter
from itertools import combinations, islice, pairwise, permutations
from random import Random
from typing import Any, ClassVar

from algorithms.specs.flaws import Flaw, Flawed
from algorithms.specs.kind import Change, Kind, Style, Trait, is_numbers, within
from algorithms.specs.nodes import NodeClasses, graph, links_of, nodes_of, value_of
from drills.core.spec import Arguments

Pairs = list[list[int]]
TINY_GRAPHS = 70
MOST_JOINED = 200


@dataclass(frozen=True)
class Edges(Kind):
    """Pairs of nodes, numbered from 0 and fewer than the argument before it, which is a Count.

    No pair comes twice. With `loops`, an edge may join a node to itself.
    """

    directed: bool = False
    _: KW_ONLY
    loops: bool = False
    shortest: int = 0

    def draw(self, rng: Random, style: Style, earlier: Arguments) -> Pairs:
        """A forest or a graph with no cycle, and often a few edges more that may close one."""
        order = rng.sample(range(count := earlier[-1]), count)
        joined = 1 if Trait.DISCONNECTED in style.avoid else rng.choice((1, 1, 0.9, 0.6))
        reach = rng.choice((1, 2, count))
        edges = [
            [order[rng.randrange(max(0, i - reach), i)], order[i]]
            for i in range(1, count)
            if rng.random() < joined
        ]
        if count > 1 and self.directed:
            pairs = (sorted(rng.sample(range(count), 2)) for _ in range(rng.randint(0, count)))
            edges += ([order[a], order[b]] for a, b in pairs)
        if count > 1 and Trait.CYCLE not in style.avoid:
            edges += (rng.sample(order, 2) for _ in range(rng.choice((0, 0, 1, 1, 2, count))))
            if self.loops and rng.random() < 0.05:
                edges.append([rng.choice(order)] * 2)
        flipped = rng.random() < 0.5
        edges = [
            e[::-1] if (flipped if self.directed else rng.random() < 0.5) else e for e in edges
        ]
        edges = list({self._key(edge): edge for edge in edges}.values())
        return rng.sample(edges, len(edges))

    def tiny(self, earlier: Arguments) -> Iterable[Pairs]:
        pairs = list((permutations if self.directed else combinations)(range(earlier[-1]), 2))
        pairs += [(0, 0)] * self.loops
        every = (chosen for size in range(7) for chosen in combinations(pairs, size))
        return ([list(pair) for pair in chosen] for chosen in islice(every, TINY_GRAPHS))

    def extremes(self, size: int, earlier: Arguments) -> Iterable[Pairs]:
        count = min(earlier[-1], MOST_JOINED)
        path = [[a, b] for a, b in pairwise(range(count))]
        yield from ([], path, [edge[::-1] for edge in path], [*path, [count - 1, 0]])
        yield [[earlier[-1] - 1, node] for node in range(count - 1)]
        # A search that forgets finished nodes takes exponential time on this one.
        yield [[a, b] for a, b in combinations(range(min(count, 20)), 2)]
        yield (path + [[a, a + 2] for a in range(count - 2)])[::-1]

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        if not isinstance(value, list) or not all(is_numbers(e) and len(e) == 2 for e in value):
            return "be a list of pairs of whole numbers"
        for edge in value:
            if not 0 <= min(edge) <= max(edge) < earlier[-1]:
                return f"name nodes from 0 to {earlier[-1] - 1}, unlike {edge}"
            if edge[0] == edge[1] and not self.loops:
                return f"join two different nodes, unlike {edge}"
        if len(set(map(self._key, value))) < len(value):
            return "hold no edge twice"
        return f"hold at least {self.shortest} edge(s)" if len(value) < self.shortest else None

    def traits(self, value: Pairs, earlier: Arguments) -> set[Trait]:
        parts = _parts(earlier[-1], value)
        cyclic = _has_cycle(value) if self.directed else len(value) > earlier[-1] - parts
        return {
            trait for trait, has in ((Trait.DISCONNECTED, parts > 1), (Trait.CYCLE, cyclic)) if has
        }

    def is_empty(self, value: Pairs) -> bool:
        return False  # there are nodes all the same

    def without_last(self) -> Sequence[Change]:
        return (lambda edges: edges[:-1],)

    def _key(self, edge: list[int]) -> tuple[int, ...]:
        return tuple(edge if self.directed else sorted(edge))


@dataclass(frozen=True)
class Adjacency(Kind):
    """For each node, numbered from 0, the list of its neighbours."""

    directed: bool = False
    _: KW_ONLY
    connected: bool = False
    shortest: int = 1
    longest: int | None = None
    first: ClassVar[int] = 0

    def draw(self, rng: Random, style: Style, earlier: Arguments) -> Pairs:
        count = within(rng.randint((style.size + 1) // 2, style.size), self.shortest, self.longest)
        if self.connected:
            style = Style(style.size, 0, 0, style.avoid | {Trait.DISCONNECTED})
        return self._listed(count, Edges(self.directed).draw(rng, style, (count,)))

    def tiny(self, earlier: Arguments) -> Iterable[Pairs]:
        for count in range(5):
            yield from (self._listed(count, edges) for edges in Edges(self.directed).tiny((count,)))

    def extremes(self, size: int, earlier: Arguments) -> Iterable[Pairs]:
        count = within(size, self.shortest, self.longest)
        return (self._listed(count, e) for e in Edges(self.directed).extremes(size, (count,)))

    def fault(self, value: Any, earlier: Arguments) -> str | None:
        if not isinstance(value, list) or not all(map(is_numbers, value)):
            return "hold a list of neighbours for each node"
        if not self.shortest <= len(value) <= (self.longest or len(value)):
            return f"have from {self.shortest} to {self.longest or 'any number of'} nodes"
        edges = self._edges(value)
        if Edges(directed=True).fault(edges, (len(value),)):
            last = len(value) + self.first - 1
            return f"list other nodes, from {self.first} to {last}, and none twice for one node"
        if not self.directed and {(a, b) for a, b in edges} != {(b, a) for a, b in edges}:
            return "list each edge from both its ends"
        return "be connected" if self.connected and _parts(len(value), edges) > 1 else None

    def shorter(self, value: Pairs) -> Iterable[Pairs]:
        edges = [edge for edge in self._edges(value) if self.directed or edge[0] < edge[1]]
        for gone in reversed(range(len(value))):
            yield self._listed(len(value) - 1, without_node(edges, gone))
        for gone in range(len(edges)):
            yield self._listed(len(value), edges[:gone] + edges[gone + 1 :])

    def traits(self, value: Pairs, earlier: Arguments) -> set[Trait]:
        edges = [edge for edge in self._edges(value) if self.directed or edge[0] < edge[1]]
        return Edges(self.directed).traits(edges, (len(value),))

    def _listed(self, count: int, edges: Pairs) -> Pairs:
        neighbours: Pairs = [[] for _ in range(count)]
        for a, b in edges + [edge[::-1] for edge in edges if not self.directed]:
            if 0 <= a < count:
                neighbours[a].append(b + self.first)
        return [sorted(each) for each in neighbours]

    def _edges(self, value: Pairs) -> Pairs:
        return [[a, b - self.first] for a, neighbours in enumerate(value) for b in neighbours]


@dataclass(frozen=True)
class NodeGraph(Adjacency):
    """A connected graph of Nodes numbered from 1, handed over as the first of them, or None.

    As a result, it must be a copy that shares no node with the argument.
    """

    _: KW_ONLY
    connected: bool = True
    shortest: int = 0
    first: ClassVar[int] = 1

    def make(self, value: Pairs, earlier: Arguments, classes: NodeClasses) -> Any:
        return graph(value, classes.graph_node)

    def notation(self, result: Any, given: Sequence[Any]) -> Any:
        nodes, originals = list(nodes_of(result)), set(map(id, given))
        for node in nodes:
            if not hasattr(node, "neighbors") or type(value_of(node)) is not int:
                return Flawed.in_place_of("a Node", node, inside=node is not result)
            if None in links_of(node):
                return Flawed.in_place_of("a Node", None, inside=True)
            if id(node) in originals:
                return Flawed(Flaw.SHARES, f"a graph whose node {value_of(node)} is the original")
        found: dict[int, list[int]] = {}
        for node in nodes:
            if value_of(node) in found:
                return Flawed(Flaw.COPIED_TWICE, f"a graph with two nodes {value_of(node)}")
            found[value_of(node)] = sorted(map(value_of, links_of(node)))
        if nodes and value_of(result) != 1:
            return f"the copy of node {value_of(result)}"
        return [found.get(number) for number in range(1, min(max(found, default=0), 10_000) + 1)]


def without_node(edges: Pairs, gone: int) -> Pairs:
    """Higher nodes move down, to close the gap."""
    return [[node - (node > gone) for node in edge] for edge in edges if gone not in edge]


def _parts(count: int, edges: Pairs) -> int:
    part = [{node} for node in range(count)]
    for a, b in edges:
        small, large = sorted((part[a], part[b]), key=len)
        if part[a] is not part[b]:
            large |= small
            for node in small:
                part[node] = large
    return len(set(map(id, part)))


def _has_cycle(edges: Pairs) -> bool:
    sorter: TopologicalSorter[int] = TopologicalSorter()
    for a, b in edges:
        sorter.add(a, b)
    try:
        sorter.prepare()
    except CycleError:
        return True
    return False

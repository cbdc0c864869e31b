from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from drills.author import Custom, Drill

type Graph = dict[str, list[str]]

# Graphs too large to print go by a name.
LARGE = {
    "a chain of 3,000 nodes": {f"n{n}": [f"n{n - 1}"] * (n > 1) for n in range(3000, 0, -1)},
    "a value doubled 40 times": {f"n{n}": [f"n{n - 1}"] * 2 * (n > 0) for n in range(40, -1, -1)},
}


@dataclass(eq=False)
class Node:
    name: str

    def __repr__(self) -> str:
        return self.name


def written_out(graph: Graph | str) -> Graph:
    return LARGE[graph] if isinstance(graph, str) else graph


def draw(rng: np.random.Generator, size: int) -> Graph:
    names = list("abcdefghijklm"[: 3 + size])
    inputs = {name: rng.choice(names[:n][-4:], 2).tolist() for n, name in enumerate(names) if n}
    return dict(reversed(({"a": []} | inputs).items()))


def fault(graph: Graph | str) -> str | None:
    waiting = written_out(graph)
    if not waiting or not all(isinstance(inputs, list) for inputs in waiting.values()):
        return 'be a dict from each node to a list of its inputs, such as {"b": ["a"], "a": []}'
    while waiting and not isinstance(graph, str):
        ready = {name for name, inputs in waiting.items() if not inputs}
        if not ready:
            return "have a key for every node, and no cycle"
        waiting = {n: [i for i in waiting[n] if i not in ready] for n in waiting if n not in ready}


def smaller(graph: Graph | str) -> Iterator[Graph]:
    """Without one node, or without one link."""
    if isinstance(graph, str):
        yield from ({"b": ["a"], "a": []}, {"b": ["a", "a"], "a": []})
        return
    for gone, inputs in graph.items():
        yield {name: [i for i in graph[name] if i != gone] for name in graph if name != gone}
        yield from (graph | {gone: inputs[:n] + inputs[n + 1 :]} for n in range(len(inputs)))


def ordered(topological_order: Callable, graph: Graph | str) -> Any:
    graph = written_out(graph)
    nodes = {name: Node(name) for name in graph}
    inputs = {
        nodes[name]: (list, tuple)[place % 2](nodes[source] for source in graph[name])
        for place, name in enumerate(graph)
    }
    order = topological_order(next(iter(inputs)), inputs.__getitem__)
    return list(map(repr, order)) if isinstance(order, list | tuple) else order


def is_a_list(topological_order, graph):
    if not isinstance(ordered(topological_order, graph), list):
        return "The result should be a list of nodes."


def once_each(topological_order, graph):
    for name, count in Counter(ordered(topological_order, graph)).items():
        if count > 1:
            return f"{name} is listed {count} times."


def complete(topological_order, graph):
    order, graph = ordered(topological_order, graph), written_out(graph)
    needed = {next(iter(graph))}.union(*(graph.get(name, ()) for name in order))
    if missing := needed.difference(order):
        return f"{min(missing)} is missing."


def only_nodes(topological_order, graph):
    if strays := set(ordered(topological_order, graph)).difference(written_out(graph)):
        return f"{min(strays)} is not a node."


def output_last(topological_order, graph):
    order = ordered(topological_order, graph)
    if len(order) > 1 and order[0] == next(iter(written_out(graph))):
        return f"The output, {order[0]}, comes first."


def inputs_first(topological_order, graph):
    placed: set[str] = set()
    for name in ordered(topological_order, graph):
        if late := set(written_out(graph)[name]) - placed:
            return f"{name} comes before its input {min(late)}."
        placed.add(name)


DRILL = Drill(
    parameters={"graph": Custom(draw, fault, smaller=smaller)},
    script=ordered,
    long=0,
    compare=False,
    checks={
        "not-a-list": is_a_list,
        "not-a-node": only_nodes,
        "visited-twice": once_each,
        "node-left-out": complete,
        "order-reversed": output_last,
        "placed-too-early": inputs_first,
    },
    cases={
        "a short chain": [{"a": []}, {"c": ["b"], "b": ["a"], "a": []}],
        "two inputs": [{"c": ["a", "b"], "b": [], "a": []}],
        "a value used twice": [
            {"c": ["b", "b"], "b": ["a", "a"], "a": []},
            {"d": ["b", "c"], "c": ["a"], "b": ["a"], "a": []},
        ],
        "paths of two lengths": [
            {"c": ["a", "b"], "b": ["a"], "a": []},
            {"c": ["b", "a"], "b": ["a"], "a": []},
            {"e": ["b", "d"], "d": ["c"], "c": ["b"], "b": ["a"], "a": []},
            {"e": ["d", "b"], "d": ["c"], "c": ["b"], "b": ["a"], "a": []},
        ],
        "large graphs": list(LARGE),
    },
)

from collections.abc import Callable, Hashable, Sequence


def topological_order[Node: Hashable](
    output: Node, inputs_of: Callable[[Node], Sequence[Node]]
) -> list[Node]:
    """The output and every node that it depends on, once each, and each after all its inputs.

    inputs_of(node) lists a node's inputs, and may list one twice. There are no cycles. Any such
    order is right. The walk keeps its own stack, since a chain may be thousands of nodes long.
    """
    order = []
    seen = set()
    stack = [(output, False)]
    while stack:
        node, inputs_are_placed = stack.pop()
        if inputs_are_placed:
            order.append(node)
        elif node not in seen:
            seen.add(node)
            stack.append((node, True))
            stack.extend((source, False) for source in inputs_of(node))
    return order

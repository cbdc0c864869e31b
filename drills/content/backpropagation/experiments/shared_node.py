"""A value that is used twice

Start from x, and double it again and again with `x = x + x`. After n doublings the slope is 2ⁿ.
A cell shows the slope that each backward pass finds.

- **no-order** adds a node's gradient to each of its inputs. Then it calls itself on each input in
  turn, without asking whether it has been there.
- **replace** visits each node once, in order, but stores each share with `=`.
- **in-order** visits each node once, in order, and adds with `+=`.
"""

from collections.abc import Callable

from drills.experiments.author import Conclusion, Experiment, Sweep, Table


def no_order(doublings: int) -> float:
    grads = [0.0] * doublings + [1.0]

    def visit(node: int) -> None:
        inputs = [node - 1] * 2 if node else []
        for source in inputs:
            grads[source] += grads[node]
        for source in inputs:
            visit(source)

    visit(doublings)
    return grads[0]


def in_order(doublings: int, adds: bool = True) -> float:
    grads = [0.0] * doublings + [1.0]
    for node in range(doublings, 0, -1):
        for source in [node - 1] * 2:
            grads[source] = grads[source] + grads[node] if adds else grads[node]
    return grads[0]


def yours(function: Callable[..., dict[str, float]], doublings: int) -> float:
    tape = [[f"x{n + 1}", f"x{n}", "+", f"x{n}"] for n in range(doublings)]
    return function({"x0": 1.0}, tape)["x0"]


def judge(result: float, doublings: int) -> tuple[float, str]:
    ratio = result / 2**doublings
    if ratio == 1:
        return result, "right"
    return result, "low" if ratio < 1 else "high" if ratio < 100 else "wild"


def conclude(table: Table) -> Conclusion:
    n = int(table.largest_input)
    visits, excess = 2 ** (n + 1) - 1, no_order(n) / 2**n
    return {"visits": visits, "excess": excess}, (
        f"With {n + 1} nodes, the walk with no order makes {visits:,} visits and finds "
        f"{excess:.3g} times the true slope. Each visit hands on all that the node has gathered, "
        "including what was handed on before. A test with one doubling would pass it."
    )


EXPERIMENT = Experiment(
    sweep=Sweep("doublings", "Doublings", "1, 2, 3, 5, 10", low=1, high=15, whole=True, most=15),
    variants={
        "no-order": no_order,
        "replace": lambda doublings: in_order(doublings, adds=False),
        "in-order": in_order,
    },
    judge=judge,
    question="What slope does the walk with no order find?",
    statuses={
        "right": "Exactly the true slope",
        "low": "Too small",
        "high": "Too large, by less than 100 times",
        "wild": "At least 100 times too large",
    },
    conclude=conclude,
    labels={"visits": "visits with no order", "excess": "its slope over the true one"},
    drill="tape-backward",
    yours=yours,
    as_is=True,
    log_y=True,
)

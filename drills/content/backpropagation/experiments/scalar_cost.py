"""One matrix product, number by number

Multiply two square matrices, with each entry held in a `Value`. A cell counts the nodes that the
product adds to the graph. Each is a Python object, and must be kept until the backward pass.

- **numbers** makes a node for every `*` and every `+`.
- **arrays** makes a node for each operation on whole arrays, as you will tomorrow.
"""

from functools import reduce
from operator import add, mul
from typing import Any

from drills import earlier as drill
from drills.experiments.author import Conclusion, Experiment, Sweep

GPT2_WIDTH = 768


def nodes_made(Value: Any, width: int) -> int:
    rows, columns = ([[Value(1.0) for _ in range(width)] for _ in range(width)] for _ in range(2))
    made, initialise = 0, Value.__init__

    def counted(*arguments: Any, **named: Any) -> None:
        nonlocal made
        made += 1
        initialise(*arguments, **named)

    Value.__init__ = counted
    try:
        for row in rows:
            for column in columns:
                reduce(add, map(mul, row, column, strict=True))
    finally:
        Value.__init__ = initialise
    return made


def judge(result: float) -> tuple[int, str]:
    return int(result), "few" if result < 100 else "many" if result < 10_000 else "flood"


def conclude() -> Conclusion:
    nodes = GPT2_WIDTH**2 * (2 * GPT2_WIDTH - 1)
    return {"nodes_at_768": nodes}, (
        "Each of the n² results takes n products and n − 1 sums, so twice the width makes about "
        f"eight times the nodes. At GPT-2's width of {GPT2_WIDTH}, one product would make "
        f"{nodes:,}. With arrays the arithmetic is the same, and the graph gains one node."
    )


EXPERIMENT = Experiment(
    sweep=Sweep(
        "width", "Rows, and columns", "2, 4, 8, 20, 32", low=1, high=40, whole=True, most=8
    ),
    variants={"numbers": lambda width: nodes_made(drill.Value, width), "arrays": lambda: 1},
    judge=judge,
    question="How many nodes does one product make at each width?",
    statuses={"few": "Under 100", "many": "From 100 to 10,000", "flood": "10,000 or more"},
    conclude=conclude,
    labels={"nodes_at_768": "nodes at a width of 768"},
    drill="scalar-autograd",
    yours=lambda function, width: nodes_made(function, width),
    as_is=True,
    log_x=True,
    log_y=True,
)

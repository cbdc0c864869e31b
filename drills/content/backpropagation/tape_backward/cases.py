import operator
from collections.abc import Iterator

import numpy as np

from drills.author import Custom, Drill

type Tape = list[list[str]]

OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul}


def draw_inputs(rng: np.random.Generator, size: int) -> dict[str, float]:
    return {name: float(rng.choice([-3, -1.5, 0.5, 2, 3])) for name in "ab"}


def draw_tape(rng: np.random.Generator, size: int) -> Tape:
    names = list("abcdefghijkl"[: 3 + size])
    return [
        [name, *(str(rng.choice(among)) for among in (names[:n], list("+-**"), names[:n][-2:]))]
        for n, name in enumerate(names[2:], 2)
    ]


def are_numbers(inputs: dict[str, float]) -> str | None:
    if not all(type(value) in (int, float) for value in inputs.values()):
        return 'map names to numbers, such as {"a": 3.0}'


def are_lines(tape: Tape) -> str | None:
    named = tape and all(type(line) is list and {*map(type, line)} == {str} for line in tape)
    if not (named and all(len(line) == 4 and line[2] in OPERATIONS for line in tape)):
        return 'be a list of lines such as ["c", "a", "*", "b"]'


def plays(inputs: dict[str, float], tape: Tape) -> str | None:
    values = dict(inputs)
    for name, left, operation, right in tape:
        if name in values or left not in values or right not in values:
            return f"the line that makes {name} needs a new name, and two values that exist"
        values[name] = OPERATIONS[operation](values[left], values[right])
    if not all(abs(value) < 1e13 for value in values.values()):
        return "every value must lie within ±10¹³"


def shorter(tape: Tape) -> Iterator[Tape]:
    """Without one line, whose left input then stands in for it."""
    for gone, left, *_ in tape:
        yield [[left if part == gone else part for part in one] for one in tape if one[0] != gone]


def as_sums(tape: Tape) -> str:
    return "\n".join(f"{name} = {' '.join(rest)}" for name, *rest in tape)


def on(*lines: str) -> tuple:
    return {"a": 3.0, "b": -2.0}, [line.replace("=", "").split() for line in lines]


DRILL = Drill(
    parameters={
        "inputs": Custom(draw_inputs, are_numbers),
        "tape": Custom(draw_tape, are_lines, as_sums, shorter),
    },
    rule=plays,
    returns="grads",
    long=0,
    cases={
        "one line": [on("c = a + b"), on("c = a * b"), on("c = a - b")],
        "a value used twice": [on("c = a * b", "d = c + a"), on("c = a * a", "d = c * b")],
        "both sides of one line": [on("c = a + a", "d = c + c"), on("c = a - a", "d = c * b")],
        "values from earlier lines": [
            on("c = a + b", "d = a - b", "e = c * d", "f = e * e", "g = b - f")
        ],
        "a line that is never used": [on("c = a * b", "d = c * c", "e = c + a")],
        "a factor of 0": [({"a": 0.0, "b": 5.0}, [["c", "a", "*", "b"]])],
        "names in no order": [on("z = a * b", "m = z * a", "c = m * z")],
        "a long tape": [
            on("x0 = a + b", *(f"x{n + 1} = x{n} + a" for n in range(30))),
        ],
    },
)

import re
from collections.abc import Iterator

import numpy as np

from drills.author import Custom, Drill, Fields
from drills.grading.programs import numbered, shorter, uses_a_value_twice

NUMBER = r"-?\d{1,4}(\.\d+)?"
TERM = rf"([a-z]|{NUMBER})"
OPERATION = rf"[a-z] [+*] {TERM}|{NUMBER} [+*] [a-z]|[a-z] \*\* {NUMBER}|[a-z]\.relu\(\)"
ASSIGNMENT = rf"(for _ in range\(\d{{1,4}}\): )?(?P<name>[a-z]) = (Value\({NUMBER}\)|{OPERATION})"
LINE = re.compile(rf"{ASSIGNMENT}|[a-z]\.backward\(\)")
FORMS = ("{} + {}", "{} * {}", "{} * {}", "2 * {}", "{} + 1", "{} ** 2", "{} ** -1", "{}.relu()")


def draw(rng: np.random.Generator, size: int) -> list[str]:
    names = "abcdefghijklm"[: 3 + size]
    lines = [f"{name} = Value({rng.choice([-3, -1.5, 0.5, 2, 3])})" for name in names[:2]]
    for made, name in enumerate(names[2:], 2):
        inputs = rng.choice(list(names[:made][-3:]), 2)
        lines.append(f"{name} = {rng.choice(FORMS).format(*inputs)}")
    return [*lines, f"{names[-1]}.backward()"]


def fault(program: list[str]) -> str | None:
    """Try it on plain floats."""
    if not (program and isinstance(program, list) and all(map(LINE.fullmatch, program))):
        return 'be a list of lines such as "a = Value(2.0)", "b = a * a" and "b.backward()"'
    values: dict[str, float] = {}
    for line in program:
        plain = re.sub(r"(\w)\.relu\(\)", r"max(\1, 0.0)", line).replace(".backward()", "")
        plain = re.sub(r"(\w) \*\* (.*)", r"\1 ** \2 + 0 * \1 ** (\2 - 1)", plain)
        try:
            exec(plain, {"Value": float}, values)
        except NameError, ArithmeticError:
            return f"make each value before it is used, and never divide by 0: see {line}"
        if not all(isinstance(v, int | float) and abs(v) < 1e4 for v in values.values()):
            return f"keep every value real and within ±10,000: see {line}"
    return None


def run(Value: type, program: list[str]) -> Iterator[Fields]:
    values: dict = {}
    for line in program:
        exec(line, {"Value": Value}, values)
        values.pop("_", None)
        if name := LINE.fullmatch(line)["name"]:
            yield Fields({f"{name}.data": values[name].data, f"{name}.grad": values[name].grad})
        else:
            yield Fields({f"{name}.grad": values[name].grad for name in reversed(values)})


def adds_shares(Value: type, program: list[str]) -> str | None:
    """Which share survives depends on the order of the walk, so no one wrong solution matches."""
    a = Value(1.0)
    (a * 2 + a * 5).backward()
    b = Value(1.0)
    (b + b).backward()
    if uses_a_value_twice(program) and (a.grad in (2, 5) or (a.grad, b.grad) == (7, 1)):
        return "A value that is used twice ends up with the slope of one use."


def on(data: float, *programs: str) -> list[list[str]]:
    return [[f"a = Value({data})", *program.split("; ")] for program in programs]


DRILL = Drill(
    parameters={"program": Custom(draw, fault, numbered, shorter)},
    script=run,
    checks={"share-overwritten": adds_shares},
    long=0,
    cases={
        "sums and products": on(3.0, "b = Value(-2.0); c = a * b; d = c + 1; d.backward()"),
        "a number on the left": on(3.0, "b = 2 * a; b.backward()", "b = 2 + a; b.backward()"),
        "powers": on(4.0, *(f"b = a ** {n}; c = b * 3; c.backward()" for n in (3, -1, 0.5))),
        "relu": [
            p for a in (2.0, -2.0, 0.0) for p in on(a, "b = a.relu(); c = b * -3; c.backward()")
        ],
        "a value used twice": on(
            3.0, "b = a + a; c = b + b; c.backward()", "b = a * a; b.backward()"
        ),
        "paths of two lengths": on(2.0, "b = a * 3; c = b * 2; d = c * 2; e = b + d; e.backward()"),
        "equal values": on(2.0, "b = Value(2.0); c = a * b; d = a + b; e = c * d; e.backward()"),
        "a second backward": on(
            2.0,
            "b = a * 3; c = b * 2; c.backward(); c.backward()",
            "b = a * 3; c = a * 5; b.backward(); c.backward()",
        ),
        "a long chain": on(1.0, "b = a + 1; for _ in range(3000): b = b + a; b.backward()"),
    },
)

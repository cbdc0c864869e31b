import re
from collections.abc import Iterator

import numpy as np

from drills.author import Arrays, Custom, Drill, Fields
from drills.grading.programs import numbered, shorter, uses_a_value_twice

type Named = dict[str, np.ndarray]

OPERATION = r"(?P<left>[a-z])( (?P<sign>[+*@]) (?P<right>[a-z])|\.relu\(\))"
ASSIGNMENT = rf"(for _ in range\(\d{{1,4}}\): )?(?P<name>[a-z]) = {OPERATION}"
LINE = re.compile(rf"{ASSIGNMENT}|(?P<output>[a-z])\.backward\(d_out\)")
FORMS = ("{0} + {1}", "{1} + {0}", "{0} * {1}", "{1} * {0}", "{0} @ w", "{0}.relu()")


def draw(rng: np.random.Generator, size: int) -> tuple[Named, list[str]]:
    rows, width = rng.integers(1, 4, 2)
    full = (2, rows, width)[rng.integers(2) :]
    shapes = {"x": full, "w": (width, width), "b": (width,), "c": (rows, 1), "d_out": full}
    names, lines = "xefghi"[: 2 + min(size, 4)], []
    for made, name in enumerate(names[1:], 1):
        other = rng.choice([*"bc", *names[:made]])
        lines.append(f"{name} = {rng.choice(FORMS).format(names[made - 1], other)}")
    used = {*re.findall(r"\w+", " ".join(lines)), "d_out"}
    arrays = {name: rng.integers(-4, 5, shapes[name]) / 2 for name in shapes if name in used}
    return arrays, [*lines, f"{names[-1]}.backward(d_out)"]


def are_lines(program: list[str]) -> str | None:
    if not (program and isinstance(program, list) and all(map(LINE.fullmatch, program))):
        return 'be a list of lines such as "y = x @ w", "h = y.relu()" and "h.backward(d_out)"'


def fits(arrays: Named, program: list[str]) -> str | None:
    """Try it on plain arrays."""
    values = dict(arrays)
    for line in program:
        parts = LINE.fullmatch(line)
        try:
            if parts["output"]:
                if values[parts["output"]].shape != arrays["d_out"].shape:
                    return f"d_out must have the shape of {parts['output']}"
                continue
            if parts["sign"] == "@" and values[parts["right"]].ndim != 2:
                return f"the right side of @ must be a matrix: see {line}"
            exec(line.replace(".relu()", ".clip(0)"), {}, values)
            if not np.abs(values[parts["name"]]).max() < 1e6:
                return f"every entry must stay within ±1,000,000: see {line}"
        except NameError, KeyError, ValueError:
            return f"each array must exist before it is used, and the shapes must fit: see {line}"


def run(Tensor: type, arrays: Named, program: list[str]) -> Iterator[Fields]:
    made = {name: Tensor(array) for name, array in arrays.items() if name != "d_out"}
    for line in program:
        exec(line, {"d_out": arrays.get("d_out")}, made)
        made.pop("_", None)
        if name := LINE.fullmatch(line)["name"]:
            yield Fields({f"{name}.data": made[name].data, f"{name}.grad": made[name].grad})
        else:
            yield Fields({f"{name}.grad": made[name].grad for name in reversed(made)})


def adds_shares(Tensor: type, arrays: Named, program: list[str]) -> str | None:
    """Which share survives depends on the order of the walk, so no one wrong solution matches."""
    a, two, five = (Tensor(np.array([number])) for number in (1.0, 2.0, 5.0))
    (a * two + a * five).backward(np.ones(1))
    if uses_a_value_twice(program) and np.ravel(a.grad).tolist() in ([2], [5]):
        return "A tensor that is used twice ends up with the gradient of one use."


def sums_copies(Tensor: type, arrays: Named, program: list[str]) -> str | None:
    """What shape a share has before it is summed differs from one solution to the next."""
    for step in run(Tensor, arrays, program):
        for name, array in arrays.items():
            if np.size(step.get(f"{name}.grad", array)) > array.size:
                return f"{name}.grad has more entries than {name}.data."


def on(program: str, dtype: type = float, /, **arrays: list) -> tuple[Named, list[str]]:
    """`y!` stands for the call of backward on y."""
    lines = program.replace("!", ".backward(d_out)").split("; ")
    return {name: np.array(array, dtype) for name, array in arrays.items()}, lines


A, B, G = [[1, -2], [3, 4]], [[2, 5], [-1, 3]], [[1, 2], [-3, 1]]
PAIR = {"a": [2, -3], "b": [4, 5], "d_out": [1, -2]}
LAYER = "z = x @ w; s = z + b; h = s.relu(); y = h * b; y!"

DRILL = Drill(
    parameters={"arrays": Arrays(), "program": Custom(lambda *_: [], are_lines, numbered, shorter)},
    generate=draw,
    rule=fits,
    script=run,
    checks={"share-overwritten": adds_shares, "shares-not-summed": sums_copies},
    keeps_dtype=True,
    long=0,
    cases={
        "sums and products": [on("y = a + b; y!", **PAIR), on("y = a * b; y!", **PAIR)],
        "relu": [on("y = a.relu(); y!", a=[2, -2, 0.5, 0], d_out=[-3, 4, 2, 5])],
        "a matrix product": [
            on("y = x @ w; y!", x=A, w=B, d_out=G),
            on("y = x @ w; y!", x=[1, 2], w=[[1, 0, -1], [2, 1, 0]], d_out=[1, 2, 3]),
            on("y = x @ w; y!", x=[A, B, G], w=B, d_out=[G, A, A]),
        ],
        "broadcasting": [
            on(f"y = {operation}; y!", a=A, b=b, d_out=G)
            for operation in ("a + b", "b + a", "a * b", "b * a")
            for b in ([10, 20], [[10], [20]])
        ],
        "a tensor used twice": [
            on("c = a + a; y = c + c; y!", **PAIR),
            on("c = a * a; e = c * b; y = c + e; y!", **PAIR),
            on("c = a * b; e = a + b; y = c + e; y!", **PAIR),
        ],
        "a second backward": [
            on("c = a * b; y = c * b; y!; y!", **PAIR),
            on("c = a * b; y = a * a; c!; y!", **PAIR),
        ],
        "a long chain": [on("y = a + b; for _ in range(1199): y = y + a; y!", **PAIR)],
        "float32": [on(LAYER, np.float32, x=A, w=B, b=[1, -2], d_out=G)],
    },
)

"""Edits of which variable is used, which function is called, and with what."""

import ast
from collections.abc import Iterator
from itertools import combinations

from drills.core.edits.code import Code
from drills.core.edits.edit import Change, Edit
from drills.core.edits.sorts import Sort, alike

# Any name may have been meant for another of its group.
CONFUSED = """
    min max sum | any all | sorted reversed list set | len sum | floor ceil round | int round float
    abs int | append extend add insert | append appendleft | pop popleft | add remove discard
    add update | keys values items | get pop setdefault | lower upper | index count find rfind
    strip lstrip rstrip | startswith endswith | isalpha isalnum isdigit | sort reverse
    bisect_left bisect_right | bisect bisect_left | heappush heappushpop heapreplace
    nlargest nsmallest | union intersection difference | issubset issuperset | ord chr
    permutations combinations combinations_with_replacement | range enumerate | split partition
    sum mean max | argmax argmin max | amax amin | maximum minimum | max maximum | min minimum
    exp log | exp expm1 exp2 | log log2 log10 log1p | sqrt square abs | sqrt rsqrt | std var mean
    zeros ones | zeros_like ones_like | empty zeros | empty_like zeros_like | sin cos tanh
    tril triu | cumsum cumprod sum | sum prod | sort argsort | dot outer multiply | repeat tile
    stack concatenate vstack hstack | stack cat | softmax log_softmax | sigmoid logsigmoid tanh
    reshape transpose | view permute | add subtract multiply | isnan isinf isfinite | shape size
    ravel copy | asarray array | logaddexp maximum add
"""
# What was meant, where the result of one of these is used.
RETURN_NONE = {"sort": "sorted(_1)", "reverse": "_1[::-1]", "append": "_1 + [_2]"}
MEANT: dict[str, list[str]] = {}
for _group in (line.split() for line in CONFUSED.replace("|", "\n").splitlines()):
    for _name in _group:
        MEANT.setdefault(_name, []).extend(n for n in _group if n != _name)


def name_edits(code: Code) -> Iterator[Edit]:
    for node in code.nodes:
        match node:
            case ast.Call():
                yield from _call(code, node)
            case ast.Name() | ast.Attribute(value=ast.Name(id="self")) if _is_variable(code, node):
                yield from _variable(code, node)
            case ast.Attribute():
                yield from _attribute(code, node)
            case ast.Subscript():
                yield from _subscript(code, node)
            case ast.comprehension(ifs=[*tests]):
                yield from (code.replace(test, Change.EXTRA, 3, "True") for test in tests)


def _is_variable(code: Code, node: ast.expr) -> bool:
    stored = isinstance(getattr(node, "ctx", None), ast.Store)
    return stored or node in code.expressions


def _variable(code: Code, node: ast.expr) -> Iterator[Edit]:
    own, sort = code.written(node), code.sort(node)
    stored = node not in code.expressions
    for name in code.variables(node):
        if name != own and alike(sort, code.sort(name)):
            rarity = 2.3 if sort == code.sort(name) else 2.9
            yield code.rewrite(node, Change.VARIABLE, rarity + 0.5 * stored, name)
    if not stored and sort & Sort.NUMBER:
        for constant in ("0", "1"):
            yield code.rewrite(node, Change.VARIABLE, 3.8, constant)


def _attribute(code: Code, node: ast.Attribute) -> Iterator[Edit]:
    parent = code.parents[node]
    if isinstance(parent, ast.Call) and parent.func is node:
        return
    meant = MEANT.get(node.attr, [])
    if code.written(node.value) not in ("np", "numpy", "torch", "math"):
        yield code.replace(node, Change.EXTRA, 2.4, "_1", node.value)
        meant = [*meant, *_fields(code)]
    for name in dict.fromkeys(meant):
        if name != node.attr:
            yield code.replace(node, Change.VARIABLE, 2.3, f"_1.{name}", node.value)
    if node in code.expressions:
        if code.sort(node) & Sort.FUNCTION:
            yield code.replace(node, Change.MISSING, 3.1, "_0()")
        for name in _fields(code) if code.sort(node) & Sort.OBJECT else ():
            yield code.replace(node, Change.MISSING, 3.6, f"_0.{name}")


def _fields(code: Code) -> list[str]:
    """The attributes that the file reads or sets on objects, and those that go with them."""
    nodes = [node for node in code.nodes if isinstance(node, ast.Attribute)]
    called = {node.func for node in code.nodes if isinstance(node, ast.Call)}
    owned = (n for n in nodes if code.written(n.value) not in ("np", "numpy", "torch", "math"))
    names = dict.fromkeys(node.attr for node in owned if node not in called)
    if names.keys() & {"left", "right"}:
        names |= dict.fromkeys(("left", "right"))
    return [name for name in names if name not in ("T", "shape", "ndim", "dtype", "size")]


def _subscript(code: Code, node: ast.Subscript) -> Iterator[Edit]:
    if isinstance(inner := node.value, ast.Subscript) and not any(
        isinstance(index, ast.Slice | ast.Tuple) for index in (inner.slice, node.slice)
    ):
        yield code.swap(inner.slice, node.slice, 2.3)
    if node in code.expressions:
        yield code.replace(node, Change.EXTRA, 2.8, "_1", node.value)
        if node.slice in code.expressions:
            yield code.replace(node, Change.EXTRA, 3.1, "_1", node.slice)
            yield code.replace(node, Change.MISSING, 4, "_1.get(_2, 0)", node.value, node.slice)
            for text in (":{}", "{}:"):
                index = text.format(code.written(node.slice))
                yield code.rewrite(node.slice, Change.MISSING, 4, index)


def _call(code: Code, node: ast.Call) -> Iterator[Edit]:
    function = node.func
    name = getattr(function, "attr", None) or getattr(function, "id", "")
    prefix = code.written(function).removesuffix(name)
    defined = [n.name for n in code.nodes if isinstance(n, ast.FunctionDef)]
    for meant in dict.fromkeys([*MEANT.get(name, ()), *(defined if name in defined else ())]):
        if meant != name:
            yield code.rewrite(function, Change.CALL, 2.2, prefix + meant)
    given = [argument for argument in node.args if not isinstance(argument, ast.Starred)]
    if name not in ("min", "max", "maximum", "minimum"):
        yield from (code.swap(a, b, 2) for a, b in combinations(given[:5], 2))
    for argument in given:
        yield code.replace(node, Change.EXTRA, 2.6, "_1", argument)
    if isinstance(function, ast.Attribute) and function.value in code.expressions:
        yield code.replace(node, Change.EXTRA, 2.6, "_1", function.value)
    if isinstance(function, ast.Attribute) and node in code.expressions and name in RETURN_NONE:
        yield code.replace(node, Change.CALL, 3.1, RETURN_NONE[name], function.value, *given)
    if len(given) == 2 and name in ("min", "max"):
        yield code.replace(node, Change.OPERATOR, 3.6, "_1 + _2", *given)
    yield from _arguments(code, node, name)


def _arguments(code: Code, node: ast.Call, name: str) -> Iterator[Edit]:
    written = arguments_of(code, node)
    if len(written) > 1 or node.keywords or name == "pop":
        for place in range(len(written)):
            rest = written[:place] + written[place + 1 :]
            yield with_arguments(code, node, Change.EXTRA, 2.6, rest)
    extra = {
        "sort": ["reverse=True", *(f"key=lambda item: item[{n}]" for n in (0, 1))],
        "sorted": ["reverse=True", *(f"key=lambda item: item[{n}]" for n in (0, 1))],
        "pop": ["0"],
        "get": ["0"],
        "enumerate": ["1"],
        "range": ["-1", "2"],
        "accumulate": ["initial=0"],
        "max": ["default=0", "0"],
        "min": ["default=0", "0"],
        "searchsorted": ['side="right"'],
    }
    for argument in extra.get(name, ()):
        yield with_arguments(code, node, Change.MISSING, 3.1, [*written, argument])
    if name == "range" and len(written) == 1:
        yield with_arguments(code, node, Change.OFF_BY_ONE, 2, ["1", *written])
        yield with_arguments(code, node, Change.OFF_BY_ONE, 3.1, ["1", f"{written[0]} + 1"])
        for start in code.variables(node, Sort.WHOLE):
            for text in (start, f"{start} + 1"):
                yield with_arguments(code, node, Change.MISSING, 3.6, [text, *written])
    elif not name.startswith("_") and name in (getattr(n, "name", None) for n in code.nodes):
        for variable in code.variables(node):
            yield with_arguments(code, node, Change.MISSING, 4, [*written, variable])


def arguments_of(code: Code, call: ast.Call) -> list[str]:
    spans = sorted([*map(code.offsets, call.args), *map(code.offsets, call.keywords)])
    return [code.text[start:end].decode() for start, end in spans]


def with_arguments(
    code: Code, call: ast.Call, change: Change, rarity: float, arguments: list[str]
) -> Edit:
    return code.rewrite(call, change, rarity, f"{code.written(call.func)}({', '.join(arguments)})")

"""Edits of axes, shapes and formulas, in NumPy's words or PyTorch's."""

import ast
from collections.abc import Iterator

from drills.core.edits.code import Code
from drills.core.edits.edit import Change, Edit
from drills.core.edits.names import arguments_of, with_arguments
from drills.core.edits.sorts import Sort
from drills.core.edits.templates import BINARY

REDUCTIONS = {"sum", "mean", "max", "min", "amax", "amin", "var", "std", "prod", "norm", "any"}
REDUCTIONS |= {"all", "argmax", "argmin", "logsumexp", "reduce"}
ALONG_AN_AXIS = {"cumsum", "sort", "argsort", "concatenate", "cat", "stack", "softmax", "flip"}
ALONG_AN_AXIS |= {"log_softmax", "repeat", "take", "split", "roll", "diff", "squeeze"}
MAKERS = {"zeros_like", "empty_like", "ones_like", "full_like", "array", "zeros"}
AXES = ("-1", "0", "1", "-2")


def array_edits(code: Code) -> Iterator[Edit]:
    yield from _whole_axes(code)
    for node in code.expressions:
        sort = code.sort(node)
        # Methods alone, as in `x.sum()`, need no import.
        if not (code.library or sort == Sort.ARRAY):
            continue
        if isinstance(node, ast.Call):
            yield from _axes(code, node)
        if isinstance(code.parents[node], ast.Expr):
            continue
        yield from _other_order(code, node)
        if sort & Sort.ARRAY:
            yield from _reshaped(code, node)
        if sort & Sort.NUMERIC and not isinstance(node, ast.Constant):
            yield from _formulas(code, node)


def _whole_axes(code: Code) -> Iterator[Edit]:
    """`x[:, labels]` takes every label from every row, where each row's own was meant."""
    for node in code.nodes:
        match node:
            case ast.Tuple(elts=[ast.Slice(lower=None, upper=None) as rows, ast.Name(id=name)]):
                each_row = f"{_words(code)[0]}.arange(len({name}))"
                yield code.rewrite(rows, Change.AXIS, 3.1, each_row)


def _other_order(code: Code, node: ast.expr) -> Iterator[Edit]:
    """A term or a factor stands on the wrong side of a function's brackets."""
    match node:
        case ast.BinOp(left=ast.Call(args=[only], keywords=[]) as call, right=right):
            template = f"{code.written(call.func)}(_1 {BINARY[type(node.op)][0]} _2)"
            yield code.replace(node, Change.ORDER, 3.1, template, only, right)
        case ast.Call(args=[ast.BinOp() as inner], keywords=[]):
            function, sign = code.written(node.func), BINARY[type(inner.op)][0]
            for template in (f"{function}(_1) {sign} _2", f"_1 {sign} {function}(_2)"):
                yield code.replace(node, Change.ORDER, 3.1, template, inner.left, inner.right)


def _words(code: Code) -> tuple[str, str, str]:
    torch = code.library == "torch"
    return ("torch", "dim", "keepdim") if torch else (code.library or "np", "axis", "keepdims")


def _axes(code: Code, call: ast.Call) -> Iterator[Edit]:
    _, axis, keep = _words(code)
    name = getattr(call.func, "attr", "")
    written = arguments_of(code, call)
    given = {keyword.arg: keyword.value for keyword in call.keywords}
    if along := given.get("axis") or given.get("dim"):
        for other in AXES:
            if other != code.written(along):
                yield code.rewrite(along, Change.AXIS, 1.3, other)
    elif name in REDUCTIONS | ALONG_AN_AXIS:
        for other in AXES:
            rarity = 1.6 if other in AXES[:2] else 2.6
            yield with_arguments(code, call, Change.AXIS, rarity, [*written, f"{axis}={other}"])
            if name in REDUCTIONS and keep not in given:
                both = [*written, f"{axis}={other}", f"{keep}=True"]
                yield with_arguments(code, call, Change.AXIS, rarity + 0.3, both)
    if name in REDUCTIONS and keep not in given:
        yield with_arguments(code, call, Change.AXIS, 1.2, [*written, f"{keep}=True"])
    if name in ("var", "std"):
        unbiased = "correction=0" if code.library == "torch" else "ddof=1"
        yield with_arguments(code, call, Change.CONSTANT, 2.6, [*written, unbiased])
    if name in ("tril", "triu", "tri", "eye"):
        for diagonal in ("1", "-1"):
            yield with_arguments(code, call, Change.OFF_BY_ONE, 2.6, [*written, diagonal])
    if name in MAKERS and "dtype" not in given:
        yield with_arguments(code, call, Change.MISSING, 3.1, [*written, "dtype=float"])


def _reshaped(code: Code, node: ast.expr) -> Iterator[Edit]:
    _, axis, keep = _words(code)
    parent = code.parents[node]
    multiplied = isinstance(getattr(parent, "op", None), ast.MatMult)
    copy = "_0.clone()" if code.library == "torch" else "_0.copy()"
    yield code.replace(node, Change.AXIS, 2 if multiplied else 3.4, "_0.T")
    yield code.replace(node, Change.AXIS, 3.1 if multiplied else 4.5, "_0.swapaxes(-1, -2)")
    yield code.replace(node, Change.MISSING, 3.1 if isinstance(parent, ast.Assign) else 4.5, copy)
    for template in ("_0[..., None]", "_0[None]", "_0[::-1]", "~_0", "_0.sum()", "_0.mean()"):
        yield code.replace(
            node, Change.AXIS if "None" in template else Change.MISSING, 3.6, template
        )
    for template in (
        "_0[:, None]",
        "_0[:, 1:]",
        "_0[:, :-1]",
        "_0[1:]",
        "_0[:-1]",
        "_0.ravel()",
        "_0.astype(float)",
        "_0.max()",
        f"_0.sum({axis}=0)",
        f"_0.sum({axis}=-1)",
        f"_0.mean({axis}=0)",
    ):
        yield code.replace(node, Change.MISSING, 4.5, template)
    largest = "amax" if code.library == "torch" else "max"
    exponent = isinstance(parent, ast.Call) and code.written(parent.func).endswith("exp")
    shift = f"_0 - _0.{largest}({axis}=-1, {keep}=True)"
    yield code.replace(node, Change.MISSING, 3.1 if exponent else 4, shift)
    yield code.replace(node, Change.MISSING, 4, f"_0 / _0.sum({axis}=-1, {keep}=True)")


def _formulas(code: Code, node: ast.expr) -> Iterator[Edit]:
    library = _words(code)[0]
    for function in ("exp", "log", "sqrt", "abs"):
        yield code.replace(node, Change.MISSING, 3.8, f"{library}.{function}(_0)")
    for template in ("1 - _0", "1 / _0", f"{library}.clip(_0, 0, None)"):
        yield code.replace(node, Change.MISSING, 4, template)
    if isinstance(code.parents[node], ast.Call | ast.BinOp):
        yield code.replace(node, Change.MISSING, 4.6, f"{library}.clip(_0, 1e-12, 1 - 1e-12)")
        yield code.replace(node, Change.MISSING, 4.6, "_0 + 1e-12")
    if isinstance(code.parents[node], ast.stmt):
        for name in code.variables(node, Sort.ARRAY)[:3]:
            for size in (f"len({name})", f"{name}.shape[-1]"):
                for sign in "/*":
                    yield code.replace(node, Change.MISSING, 4.2, f"_0 {sign} {size}")

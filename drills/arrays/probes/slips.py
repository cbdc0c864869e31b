"""Which mistake an edit undoes, read from the smallest part of the code that it changes."""

import ast
from collections.abc import Iterator

from drills.core.edits.arrays import REDUCTIONS
from drills.core.edits.code import Code
from drills.core.edits.edit import Change, Edit

BY_CHANGE = {
    Change.COMPARISON: "wrong-condition",
    Change.CONDITION: "wrong-condition",
    Change.OPERATOR: "wrong-operation",
    Change.CALL: "wrong-operation",
    Change.OFF_BY_ONE: "off-by-one",
    Change.CONSTANT: "wrong-constant",
    Change.VARIABLE: "wrong-variable",
    Change.ORDER: "swapped-operands",
    Change.AXIS: "wrong-axis",
    Change.EXTRA: "extra-step",
    Change.MISSING: "missing-step",
    Change.PLACE: "misplaced-step",
    Change.FLOW: "wrong-flow",
}
TRANSPOSES = {"T", "mT", "swapaxes", "transpose"}
COPIES = {"copy", "clone", "deepcopy"}


def slip_of(code: Code, edit: Edit) -> str | None:
    """None for an edit that rewrites too much to stand for one mistake."""
    if edit.change in (Change.PLACE, Change.FLOW):
        return BY_CHANGE[edit.change]
    above, old, new = _changed(code.tree, ast.parse(edit.source), ())
    return (
        _of_axes(above, old, new)
        or _of_statements(old, new)
        or _one_within_the_other(old, new, "missing")
        or _one_within_the_other(new, old, "extra")
        or _of_values(above, old, new)
        or BY_CHANGE.get(edit.change)
    )


def _changed(
    old: ast.AST, new: ast.AST, above: tuple[ast.AST, ...]
) -> tuple[tuple[ast.AST, ...], ast.AST, ast.AST]:
    """The nodes above the change, and the smallest pair that holds all of it."""
    ours, theirs = _children(old), _children(new)
    if type(old) is type(new) and len(ours) == len(theirs):
        pairs = [(a, b) for a, b in zip(ours, theirs, strict=True) if not ast.compare(a, b)]
        if len(pairs) == 1 and _label(old) == _label(new):
            return _changed(*pairs[0], (*above, old))
    return above, old, new


def _children(node: ast.AST) -> list[ast.AST]:
    return [each for each in ast.iter_child_nodes(node) if not isinstance(each, ast.expr_context)]


def _label(node: ast.AST) -> str:
    """The name of a variable, an attribute, a keyword or a called function."""
    node = node.func if isinstance(node, ast.Call) else node
    return next(filter(None, (getattr(node, field, "") for field in ("id", "attr", "arg"))), "")


def _of_axes(above: tuple[ast.AST, ...], old: ast.AST, new: ast.AST) -> str | None:
    before, after = (set(_keywords(node)) for node in (old, new))
    within = {_label(node) for node in above if isinstance(node, ast.keyword)}
    if isinstance(old, ast.Call) and _label(old) == _label(new):
        if (before ^ after) & {"axis", "dim"}:
            return "wrong-axis"
        if (after - before) & {"keepdims", "keepdim"}:
            return "missing-keepdims"
    if within & {"axis", "dim"}:
        return "wrong-axis"
    match above[-3:]:
        case (*_, ast.Subscript(value=ast.Attribute(attr="shape"))):
            return "wrong-length"
        case (*_, ast.Subscript(value=ast.Attribute(attr="shape")), ast.UnaryOp()):
            return "wrong-length"
        case (*_, ast.Call() as call) | (*_, ast.Call() as call, ast.UnaryOp()):
            if _label(call) in REDUCTIONS | TRANSPOSES and _is_whole(old) and _is_whole(new):
                return "wrong-axis"
    return None


def _keywords(node: ast.AST) -> Iterator[str]:
    return map(_label, getattr(node, "keywords", ()))


def _is_whole(node: ast.AST) -> bool:
    node = node.operand if isinstance(node, ast.UnaryOp) else node
    return isinstance(node, ast.Constant) and type(node.value) is int


def _of_statements(old: ast.AST, new: ast.AST) -> str | None:
    match old, new:
        case ast.Assign(), ast.AugAssign(op=ast.Add() | ast.Sub()):
            return "not-accumulated"
        case ast.AugAssign(), ast.Assign(value=value) if ast.compare(old.value, value):
            return "not-replaced"
        case ast.AugAssign(), ast.Assign(value=ast.BinOp(left=left, op=op, right=right)):
            same = ast.unparse(left) == ast.unparse(old.target) and ast.compare(right, old.value)
            return "shared-array" if same and type(op) is type(old.op) else None
    return None


def _one_within_the_other(inner: ast.AST, outer: ast.AST, how: str) -> str | None:
    """`how` says whether what surrounds the inner one is missing from the code, or extra."""
    parts = _children(outer)
    if isinstance(outer, ast.Call) and isinstance(outer.func, ast.Attribute):
        parts.append(outer.func.value)
    if not isinstance(outer, ast.expr) or not any(ast.compare(inner, part) for part in parts):
        return None
    match outer:
        case ast.UnaryOp(op=ast.USub()):
            return "wrong-sign"
        case ast.UnaryOp() | ast.BoolOp():
            return "wrong-condition"
        case ast.BinOp(op=ast.Add() | ast.Sub(), right=ast.Constant(value=1)):
            return "off-by-one"
        case ast.BinOp(op=ast.Sub(), left=left) if not ast.compare(inner, left):
            return "wrong-sign" if _is_whole(left) and ast.unparse(left) == "0" else f"{how}-step"
        case ast.BinOp(op=ast.Add() | ast.Sub()):
            return f"{how}-term"
        case ast.BinOp(op=ast.Mult()):
            return f"{how}-factor"
        case ast.BinOp(op=ast.Div(), left=left) if ast.compare(inner, left):
            return f"{how}-factor"
        case ast.Subscript():
            return "missing-keepdims" if "None" in ast.unparse(outer.slice) else "wrong-index"
        case ast.Attribute() | ast.Call() if _label(outer) in TRANSPOSES:
            return "wrong-transpose"
        case ast.Call() if _label(outer) in COPIES and how == "missing":
            return "shared-array"
    return f"{how}-step"


def _of_values(above: tuple[ast.AST, ...], old: ast.AST, new: ast.AST) -> str | None:
    match old, new:
        case (ast.Add(), ast.Sub()) | (ast.Sub(), ast.Add()):
            return "wrong-sign"
        case ast.BinOp(op=ast.Sub()), ast.BinOp(op=ast.Sub()) if ast.compare(old.left, new.right):
            return "wrong-sign"
        case ast.BinOp(), ast.BinOp() if _unbracketed(old) == _unbracketed(new):
            return "misplaced-brackets"
        case ast.operator(), ast.operator():
            return "wrong-operation"
        case ast.cmpop(), ast.cmpop():
            return "wrong-condition"
        case ast.Call(), ast.Call() if (_label(old), _label(new)) == ("mean", "sum"):
            return "mean-not-sum"
        case ast.Call(), ast.Call() if (_label(old), _label(new)) == ("sum", "mean"):
            return "sum-not-mean"
        case ast.Name(), ast.Name() if getattr(above[-1], "func", None) is not old:
            return "wrong-variable"
        case ast.Call(), ast.Call() if _label(old) == _label(new) and _label(old) in TRANSPOSES:
            return "wrong-axis"
        case (ast.Call(), ast.BinOp()) | (ast.BinOp(), ast.Call()) if _rearranged(old, new):
            return "wrong-order"
        case ast.BinOp(), ast.BinOp() if _rearranged(old, new) and type(old.op) is not type(new.op):
            return "misplaced-brackets"
        case ast.Slice(), ast.Slice():
            return "wrong-index"
        case ast.Constant(), ast.Constant() if not isinstance(above[-1], ast.Slice):
            scales = isinstance(getattr(above[-1], "op", None), ast.Pow | ast.Mult | ast.Div)
            return "wrong-constant" if scales else None
    return None


def _rearranged(old: ast.AST, new: ast.AST) -> bool:
    return sorted(_unbracketed(old).replace(" ", "")) == sorted(_unbracketed(new).replace(" ", ""))


def _unbracketed(node: ast.AST) -> str:
    return ast.unparse(node).replace("(", "").replace(")", "")

"""Edits of comparisons, conditions, arithmetic and constants."""

import ast
from collections.abc import Iterator
from itertools import combinations

from drills.core.edits.code import Code
from drills.core.edits.edit import Change, Edit
from drills.core.edits.sorts import Sort
from drills.core.edits.templates import BINARY

COMPARISONS: dict[type[ast.AST], str] = {
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.In: "in",
    ast.NotIn: "not in",
    ast.Is: "is",
    ast.IsNot: "is not",
}
# What each may have been meant as, and how rare that slip is.
MEANT: dict[str, dict[str, float]] = {
    "<": {"<=": 1, ">": 1.6, ">=": 2.2, "!=": 2.8, "==": 3.2},
    "<=": {"<": 1, ">=": 1.6, ">": 2.2, "==": 2.8, "!=": 3.2},
    ">": {">=": 1, "<": 1.6, "<=": 2.2, "!=": 2.8, "==": 3.2},
    ">=": {">": 1, "<=": 1.6, "<": 2.2, "==": 2.8, "!=": 3.2},
    "==": {"!=": 1.6, "<=": 2, ">=": 2, "<": 3.1, ">": 3.1, "is": 3.5, "in": 4},
    "!=": {"==": 1.6, "<": 2.4, ">": 2.4, "<=": 3.2, ">=": 3.2},
    "in": {"not in": 1.6, "==": 4},
    "not in": {"in": 1.6},
    "is": {"is not": 1.6, "==": 3.1},
    "is not": {"is": 1.6, "!=": 3.1},
    "+": {"-": 1.5, "*": 2.6, "|": 4, "/": 4},
    "-": {"+": 1.5, "/": 2.8, "*": 3.5, "%": 4},
    "*": {"/": 2, "+": 2.4, "**": 2.8, "@": 3.1, "-": 3.5, "//": 3.5},
    "/": {"*": 2, "//": 1.8, "-": 2.8, "%": 3.5, "+": 4},
    "//": {"/": 1.8, "%": 2, "*": 3.1, "-": 4},
    "%": {"//": 2, "/": 3.1, "&": 4, "-": 4},
    "**": {"*": 2},
    "@": {"*": 2},
    "&": {"|": 1.8, "^": 2.4, "%": 4},
    "|": {"&": 1.8, "^": 2.4},
    "^": {"&": 2, "|": 2, "**": 2},
    "<<": {">>": 1.8},
    ">>": {"<<": 1.8},
}
INFINITIES = ('float("inf")', '-float("inf")')


def operator_edits(code: Code) -> Iterator[Edit]:
    for node in code.expressions:
        match node:
            case ast.Compare():
                yield from _comparison(code, node)
            case ast.BinOp():
                yield from _arithmetic(code, node)
            case ast.BoolOp():
                yield from _logic(code, node)
            case ast.UnaryOp():
                yield code.replace(node, Change.EXTRA, 2, "_1", node.operand)
            case ast.IfExp():
                yield code.swap(node.body, node.orelse, 2.4)
                for branch in (node.body, node.orelse):
                    yield code.replace(node, Change.EXTRA, 3, "_1", branch)
            case ast.Constant():
                yield from _constant(code, node)
            case ast.Tuple(elts=items) | ast.List(elts=items) if len(items) <= 4:
                yield from (code.swap(a, b, 2.4) for a, b in combinations(items, 2))
        yield from _off_by_one(code, node)
        if is_condition(code, node) and not isinstance(node, ast.Compare | ast.UnaryOp):
            yield code.replace(node, Change.CONDITION, 2.4, "not _0")
    for part in code.nodes:
        if isinstance(part, ast.Slice):
            yield from _slice(code, part)
        elif isinstance(part, ast.Tuple) and part not in code.expressions:
            pairs = combinations(part.elts[:4], 2)
            for a, b in pairs:
                yield _swap_as_written(code, a, b)


def is_condition(code: Code, node: ast.expr) -> bool:
    parent = code.parents[node]
    tested = node is getattr(parent, "test", None) or node in getattr(parent, "ifs", ())
    return tested or isinstance(parent, ast.BoolOp)


def _swap_as_written(code: Code, a: ast.expr, b: ast.expr) -> Edit:
    """For the targets of an assignment, and the slices of an index."""
    splices = [(*code.offsets(a), code.written(b)), (*code.offsets(b), code.written(a))]
    return code.edit(a.lineno, Change.ORDER, 2.5, lambda: splices)


def _comparison(code: Code, node: ast.Compare) -> Iterator[Edit]:
    signs = [COMPARISONS[type(op)] for op in node.ops]
    for place, sign in enumerate(signs):
        for meant, rarity in MEANT[sign].items():
            new = [*signs[:place], meant, *signs[place + 1 :]]
            template = "_1" + "".join(f" {each} _{n}" for n, each in enumerate(new, 2))
            yield code.replace(
                node, Change.COMPARISON, rarity, template, node.left, *node.comparators
            )
    if signs[0] in ("is", "is not", "!=", "==") or len(signs) == 1:
        yield code.replace(node, Change.CONDITION, 4.5, "_1", node.left)


def _arithmetic(code: Code, node: ast.BinOp) -> Iterator[Edit]:
    sign, left, right = BINARY[type(node.op)][0], node.left, node.right
    for meant, rarity in MEANT[sign].items():
        if meant != "@" or code.library:
            yield code.replace(node, Change.OPERATOR, rarity, f"_1 {meant} _2", left, right)
    joins = sign == "+" and code.sort(node) & Sort.SEQUENCE
    if sign in ("-", "/", "//", "%", "**", "@", "<<", ">>") or joins:
        yield code.swap(left, right, 3.1 if joins and code.sort(node) & Sort.NUMBER else 2)
    for kept, dropped in ((left, right), (right, left)):
        by_one = sign in "+-" and isinstance(dropped, ast.Constant) and dropped.value == 1
        change, rarity = (Change.OFF_BY_ONE, 1.2) if by_one else (Change.EXTRA, 2.6)
        yield code.replace(node, change, rarity, "_1", kept)
    # Brackets in the wrong place.
    if isinstance(left, ast.BinOp):
        template = f"_1 {BINARY[type(left.op)][0]} (_2 {sign} _3)"
        yield code.replace(node, Change.ORDER, 3.1, template, left.left, left.right, right)
    if isinstance(right, ast.BinOp):
        template = f"(_1 {sign} _2) {BINARY[type(right.op)][0]} _3"
        yield code.replace(node, Change.ORDER, 3.1, template, left, right.left, right.right)
    if sign == "+":
        for function in ("max", "min"):
            yield code.replace(node, Change.OPERATOR, 4.5, f"{function}(_1, _2)", left, right)


def _logic(code: Code, node: ast.BoolOp) -> Iterator[Edit]:
    word, other = (" and ", " or ") if isinstance(node.op, ast.And) else (" or ", " and ")
    holes = [f"_{n + 1}" for n in range(len(node.values))]
    yield code.replace(node, Change.CONDITION, 1.6, other.join(holes), *node.values)
    for hole in holes:
        rest = word.join(each for each in holes if each != hole)
        yield code.replace(node, Change.EXTRA, 2.6, rest, *node.values)
    yield code.swap(node.values[0], node.values[1], 3.1)


def _constant(code: Code, node: ast.Constant) -> Iterator[Edit]:
    value, parent = node.value, code.parents[node]
    meant: dict[str, float] = {}
    if isinstance(value, bool):
        meant = {str(not value): 1.6}
    elif isinstance(value, int):
        for step in (1, -1):
            # 0 and 1 are taken for each other more than any other pair.
            rarity = 1.4 if {value, value + step} == {0, 1} else 1.9
            yield code.replace(node, Change.OFF_BY_ONE, rarity, str(value + step))
        meant = {str(other): 3.4 for other in (0, 1, -1, 2, 10) if abs(other - value) > 1}
    elif isinstance(value, float):
        others = (value * 2, value / 2, -value, 0.0, 1.0, 0.5, 1e-12)
        meant = {repr(o): 2.8 if n < 2 else 3.4 for n, o in enumerate(others) if o != value}
        meant |= {repr(1 - value): 1.8} if value in (0, 1) else {}
    elif isinstance(value, str):
        texts = (n.value for n in code.expressions if isinstance(n, ast.Constant))
        known = dict.fromkeys(text for text in texts if isinstance(text, str) and len(text) < 20)
        meant = {repr(text): 2.8 for text in list(known)[:8] if text != value}
        meant |= {repr(text): 3.6 for text in ("", " ", f"-{value}", value[1:]) if text != value}
    elif value is None:
        meant = {"0": 3.6, "[]": 4, "False": 4, "-1": 4}
    if isinstance(value, int | float) and isinstance(parent, ast.Assign | ast.UnaryOp | ast.List):
        meant |= dict.fromkeys(INFINITIES, 3.1)
    for text, rarity in meant.items():
        yield code.replace(node, Change.CONSTANT, rarity, text)


def _off_by_one(code: Code, node: ast.expr) -> Iterator[Edit]:
    parent = code.parents[node]
    literal = node.operand if isinstance(node, ast.UnaryOp) else node
    if isinstance(literal, ast.Constant) or not code.sort(node) & Sort.NUMERIC:
        return
    if not isinstance(node, ast.Name | ast.Call | ast.BinOp | ast.Subscript | ast.Attribute):
        return
    if isinstance(parent, ast.Expr | ast.Attribute) or node is getattr(parent, "iter", None):
        return
    if isinstance(parent, ast.Subscript) and node is parent.value:
        return
    if isinstance(parent, ast.BinOp) and isinstance(parent.op, ast.Add | ast.Sub):
        return  # the sum as a whole gets the same edit
    counts = isinstance(parent, ast.Subscript | ast.Slice) or (
        isinstance(parent, ast.Call) and code.written(parent.func).endswith("range")
    )
    rarity = 1.7 if counts else 2.3 if code.sort(node) == Sort.WHOLE else 2.9
    if not counts and code.library and code.sort(node) != Sort.WHOLE:
        rarity = 4
    for template in ("_0 + 1", "_0 - 1"):
        yield code.replace(node, Change.OFF_BY_ONE, rarity, template)


def _slice(code: Code, node: ast.Slice) -> Iterator[Edit]:
    low, high, step = (code.written(p) if p else "" for p in (node.lower, node.upper, node.step))
    meant = {(high, low): 2.6, ("", high): 2.6, (low, ""): 2.6}
    meant |= {(low or "1", high): 2.8, (low, high or "-1"): 2.8}
    meant |= {("", "-1"): 2.6} if (low, high) == ("1", "") else {}
    meant |= {("1", ""): 2.6} if (low, high) == ("", "-1") else {}
    for (start, end), rarity in meant.items():
        if (start, end) != (low, high):
            text = f"{start}:{end}" + f":{step}" * bool(step)
            yield code.rewrite(node, Change.OFF_BY_ONE, rarity, text)
    other_way = f"{low}:{high}" + "" if step else f"{low}:{high}:-1"
    yield code.rewrite(node, Change.ORDER, 3.4, other_way)
    if bool(low) != bool(high):
        yield code.rewrite(node, Change.EXTRA, 3.6, low or high)

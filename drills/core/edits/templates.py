"""Writing an expression from a template such as `_0 + 1`, with brackets only where needed."""

import ast
import re
from functools import lru_cache

ATOM = 16
BINARY: dict[type[ast.AST], tuple[str, int]] = {
    ast.BitOr: ("|", 7),
    ast.BitXor: ("^", 8),
    ast.BitAnd: ("&", 9),
    ast.LShift: ("<<", 10),
    ast.RShift: (">>", 10),
    ast.Add: ("+", 11),
    ast.Sub: ("-", 11),
    ast.Mult: ("*", 12),
    ast.MatMult: ("@", 12),
    ast.Div: ("/", 12),
    ast.FloorDiv: ("//", 12),
    ast.Mod: ("%", 12),
    ast.Pow: ("**", 14),
}
HOLE = re.compile(r"\b_(\d+)\b")


def binding(node: ast.AST) -> int:
    """How tightly an expression holds together."""
    match node:
        case ast.NamedExpr() | ast.Yield() | ast.YieldFrom():
            return 0
        case ast.Tuple():
            return 1
        case ast.IfExp() | ast.Lambda():
            return 2
        case ast.BoolOp(op=op):
            return 3 if isinstance(op, ast.Or) else 4
        case ast.UnaryOp(op=op):
            return 5 if isinstance(op, ast.Not) else 13
        case ast.Compare():
            return 6
        case ast.BinOp(op=op):
            return BINARY[type(op)][1]
    return ATOM


def demand(parent: ast.AST, child: ast.AST) -> int:
    """The least binding that needs no brackets in the child's place."""
    match parent:
        case ast.BinOp():
            return binding(parent) + ((child is parent.right) != isinstance(parent.op, ast.Pow))
        case ast.Compare() | ast.IfExp():
            return binding(parent) + 1
        case ast.BoolOp() | ast.UnaryOp():
            return binding(parent)
        case ast.Attribute() | ast.Starred():
            return ATOM
        case ast.Subscript():
            return ATOM if child is parent.value else 1
        case ast.Call() if child is parent.func:
            return ATOM
        case ast.comprehension():
            return 1 if child is parent.target else 3
        case ast.stmt() | ast.Expression():
            return 1
    return 2


def fill(template: str, parts: list[tuple[str, int]]) -> tuple[str, int]:
    """Put each part, a text and its binding, in its hole. Return the same for the whole."""
    demands, own = _read(template)
    if whole := HOLE.fullmatch(template):
        return parts[int(whole[1])]

    def part(hole: re.Match[str]) -> str:
        if int(hole[1]) >= len(parts):  # a variable of the learner's that looks like a hole
            return hole[0]
        text, tightness = parts[int(hole[1])]
        return text if tightness >= demands.get(hole[0], 0) else f"({text})"

    return HOLE.sub(part, template), own


@lru_cache(4096)
def _read(template: str) -> tuple[dict[str, int], int]:
    tree = ast.parse(template, mode="eval")
    demands: dict[str, int] = {}
    for parent in ast.walk(tree):
        for child in ast.iter_child_nodes(parent):
            if isinstance(child, ast.Name):
                demands[child.id] = max(demands.get(child.id, 0), demand(parent, child))
    return demands, binding(tree.body)

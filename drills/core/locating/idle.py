"""Variables that do no work. A dropped term or statement often leaves one behind."""

import ast
import re
from collections import Counter
from functools import cache

from drills.core.edits.additions import EMPTY
from drills.core.edits.code import Code
from drills.core.edits.edit import Edit

TOKEN = re.compile(r"\w+|[^\w\s()\[\],.]")
TOKEN_COST = 0.15
IDLE_GAIN = 1.3


@cache
def oddness(code: Code, edit: Edit) -> float:
    """A repair that works round the fault is long, or leaves the learner's variables idle."""
    removed, added = (TOKEN.findall(" ".join(lines)) for lines in edit.difference())
    new_tokens = (Counter(added) - Counter(removed)).total()
    idled = len(idle_variables(Code(edit.source))) - len(idle_variables(code))
    return TOKEN_COST * new_tokens + IDLE_GAIN * idled


def idle_variables(code: Code) -> dict[str, int]:
    """Those that nothing reads, or that stay empty; each with the last line that mentions it."""
    lines: dict[str, int] = {}
    helpers = [node for node in code.tree.body if isinstance(node, ast.FunctionDef)][:-1]
    read, changed, empty = set(), set(), set()
    for node in (*code.nodes, *(each for each in ast.walk(code.tree) if isinstance(each, ast.arg))):
        if isinstance(node, ast.arg):
            lines.setdefault(node.arg, node.lineno)
        elif isinstance(node, ast.FunctionDef) and node in helpers:
            lines.setdefault(node.name, node.lineno)
        if not isinstance(node, ast.Name) or not code.function_of(node):
            continue
        statement, name = code.statement_of(node), node.id
        if isinstance(statement, ast.Assign) and code.written(statement.value) in EMPTY:
            empty.add(name)
            lines[name] = node.lineno
        elif isinstance(node.ctx, ast.Store) or _is_only_changed(statement, node):
            changed.add(name)
            lines[name] = node.lineno
        else:
            read.add(name)
            if not isinstance(code.parents[node], ast.Compare | ast.While | ast.If | ast.BoolOp):
                changed.add(name)
    idle = (lines.keys() - read - {"self", "_"}) | (empty - changed)
    return {name: line for name, line in lines.items() if name in idle}


def _is_only_changed(statement: ast.stmt, node: ast.Name) -> bool:
    match statement:
        case ast.Expr(value=ast.Call(func=ast.Attribute(value=owner))):
            return owner is node
        case ast.Assign(targets=[ast.Name(id=name)]):
            return name == node.id
    return False

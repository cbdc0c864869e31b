"""Variables that do no work. A dropped term or statement often leaves one behind."""

import ast

from drills.core.edits.additions import EMPTY
from drills.core.edits.code import Code


def idle_variables(code: Code) -> dict[str, int]:
    """Those that nothing reads, or that stay empty; each with the last line that mentions it."""
    lines: dict[str, int] = {}
    read, changed, empty = set(), set(), set()
    for node in (*code.nodes, *(each for each in ast.walk(code.tree) if isinstance(each, ast.arg))):
        if isinstance(node, ast.arg):
            lines.setdefault(node.arg, node.lineno)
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

"""Rewriting a file so that each statement, and each value, is reported to a watcher."""

import ast
import builtins
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from types import CodeType, FrameType
from typing import Any

from drills.core.edits.code import BLOCKS, Code, Placed

WATCHER = "__watcher__"
MISSING = object()


class Watcher:
    """Each number is a node's place in `Watched.nodes`."""

    def begin(self, number: int) -> None:
        """A statement is about to run, or a `while` is about to test its condition."""

    def see(self, number: int, value: Any) -> Any:
        """An expression gave this value, which must be returned."""
        return value

    def done(self, number: int) -> None:
        """A simple statement ran, a `for` began a round, or a function was entered."""

    def fail(self) -> None:
        """An exception is leaving a function."""


class Watched:
    """With `parts`, every expression is reported; without, only conditions and results."""

    def __init__(self, code: Code, *, parts: bool) -> None:
        self.code = code
        self.nodes: list[Placed] = []
        raises = (node for node in ast.walk(code.tree) if isinstance(node, ast.Raise))
        self._statements = {
            node
            for node in (*code.statements, *raises)
            if code.function_of(node)
            and not isinstance(code.parents[node], ast.ClassDef)
            and not _only_raises(code, node)
        }
        self._seen = {
            node
            for node in code.expressions
            if code.function_of(node) and (parts or _decides(code.parents[node], node))
        }
        self.source = ast.unparse(ast.fix_missing_locations(self._rewritten(code.tree)))

    def _rewritten(self, node: Any) -> Any:
        fields = {}
        for name, value in ast.iter_fields(node):
            if not isinstance(value, list):
                fields[name] = self._rewritten(value) if isinstance(value, ast.AST) else value
            elif name in BLOCKS:
                fields[name] = [new for old in value for new in self._statement(old)]
            else:
                fields[name] = [self._rewritten(v) if isinstance(v, ast.AST) else v for v in value]
        new = type(node)(**fields)
        return _report("see", self._number(node), new) if node in self._seen else new

    def _statement(self, old: ast.stmt) -> list[ast.stmt]:
        new = self._rewritten(old)
        is_function = isinstance(old, ast.FunctionDef) and not _only_raises(self.code, old.body[-1])
        if old not in self._statements and not is_function:
            return [new]
        number = self._number(old)
        begin, done = (ast.Expr(_report(event, number)) for event in ("begin", "done"))
        match new:
            case ast.FunctionDef():
                handler = ast.ExceptHandler(body=[ast.Expr(_report("fail")), ast.Raise()])
                new.body = [ast.Try([done, *new.body], [handler])]
                return [new]
            case ast.While():
                new.test = ast.BoolOp(ast.Or(), [begin.value, new.test])
                return [new]
            case ast.For():
                new.body.insert(0, done)
            case ast.Return(value=None) | ast.Break() | ast.Continue():
                return [begin, done, new]
            case ast.Assign() | ast.AugAssign() | ast.AnnAssign() | ast.Expr() | ast.Delete():
                return [begin, new, done]
        return [begin, new]

    def _number(self, node: Placed) -> ast.Constant:
        self.nodes.append(node)
        return ast.Constant(len(self.nodes) - 1)


@contextmanager
def watching[W: Watcher](watcher: W) -> Iterator[W]:
    """Watched code finds the watcher among the built-ins, however its file was loaded."""
    setattr(builtins, WATCHER, watcher)
    try:
        yield watcher
    finally:
        setattr(builtins, WATCHER, Watcher())


def value_of(name: str, frame: FrameType) -> Any:
    """A variable such as `total` or `self.items`, or MISSING."""
    try:
        return eval(_compiled(name), {}, frame.f_locals)
    except Exception:
        return MISSING


@cache
def _compiled(name: str) -> CodeType:
    return compile(name, "<variable>", "eval")


@cache
def variables_in(statement: ast.stmt) -> dict[str, bool]:
    """Those that a statement, or the first line of a block, mentions; and whether it sets each."""
    found: dict[str, bool] = {}

    def visit(node: ast.AST, stored: bool) -> None:
        stored |= isinstance(getattr(node, "ctx", None), ast.Store)
        match node:
            case ast.Attribute(value=ast.Name(id="self")) | ast.Name():
                name = ast.unparse(node)
                found[name] = found.get(name, False) or stored
            case ast.arg(arg=name):
                found[name] = isinstance(statement, ast.FunctionDef)
            case ast.Subscript():
                visit(node.value, stored)
                visit(node.slice, False)
            case _:
                for child in ast.iter_child_nodes(node):
                    if not isinstance(child, ast.stmt | ast.ExceptHandler | ast.match_case):
                        visit(child, stored)

    visit(statement, False)
    return {name: stored for name, stored in found.items() if name not in ("self", "_")}


def _decides(parent: ast.AST, node: ast.expr) -> bool:
    tested = isinstance(parent, ast.If | ast.While) and node is parent.test
    return tested or isinstance(parent, ast.Return | ast.Yield)


def _only_raises(code: Code, node: ast.stmt) -> bool:
    """A starter is left as it is, so that the loader still knows it for one."""
    parent = code.parents[node]
    working = [each for each in getattr(parent, "body", ()) if each in code.statements]
    return isinstance(parent, ast.FunctionDef) and not working and isinstance(node, ast.Raise)


def _report(event: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Attribute(ast.Name(WATCHER), event), list(arguments))

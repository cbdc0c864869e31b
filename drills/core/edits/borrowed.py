"""Edits that take a line from a right solution, written with the learner's own variables."""

import ast
import copy
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import islice, product

from drills.core.edits.additions import insertion
from drills.core.edits.code import Code
from drills.core.edits.edit import Change, Edit

# For each variable of the right solution, those of the learner's that it may be, likeliest first.
type Namesakes = Mapping[str, Sequence[str]]
MOST_READINGS = 6
SIMPLE = ast.Assign | ast.AugAssign | ast.Expr | ast.Return


def borrowed_edits(code: Code, right: Code, namesakes: Namesakes) -> Iterator[Edit]:
    own = {node: ast.unparse(_head(node)) for node in code.statements if _has_head(node)}
    yield from _constants(code, right)
    present = set(own.values())
    for theirs in filter(_has_head, right.statements):
        readings = list(_readings(_head(theirs), namesakes))
        for doubt, reading in enumerate(readings):
            text = ast.unparse(reading)
            # A line that the learner has already is seldom the one that they lack.
            rarity = 0.25 * doubt + 1.5 * (text in present)
            for node, written in own.items():
                if written != text:
                    unlike = 1 - SequenceMatcher(None, written, text).quick_ratio()
                    yield from _in_place_of(code, node, theirs, reading, rarity + 2 + 4 * unlike)
            if doubt < 2:
                yield from _inserted(code, theirs, namesakes, doubt, rarity + 3.6)


def _constants(code: Code, right: Code) -> Iterator[Edit]:
    theirs = dict.fromkeys(node.value for node in right.nodes if isinstance(node, ast.Constant))
    for node in code.expressions:
        if isinstance(node, ast.Constant):
            for value in theirs:
                if type(value) is type(node.value) and value != node.value:
                    yield code.replace(node, Change.CONSTANT, 3.4, repr(value))


def _has_head(node: ast.stmt) -> bool:
    return isinstance(node, SIMPLE | ast.If | ast.While | ast.For)


def _head(node: ast.stmt) -> ast.stmt | ast.expr:
    """A simple statement, or the expression on the first line of a block."""
    head: ast.stmt | ast.expr = getattr(node, "test", None) or getattr(node, "iter", node)
    return head


def _in_place_of(
    code: Code, node: ast.stmt, theirs: ast.stmt, reading: ast.AST, rarity: float
) -> Iterator[Edit]:
    head, text = _head(node), ast.unparse(reading)
    if isinstance(node, SIMPLE) and isinstance(theirs, SIMPLE):
        if isinstance(node, ast.Return) == isinstance(theirs, ast.Return):
            yield code.rewrite(node, Change.STATEMENT, rarity, text)
        value = getattr(reading, "value", None)
        if value and node.value and not isinstance(node, ast.Expr):
            yield code.rewrite(node.value, Change.STATEMENT, rarity + 0.3, ast.unparse(value))
    elif any(isinstance(node, k) and isinstance(theirs, k) for k in (ast.For, ast.If | ast.While)):
        yield code.rewrite(head, Change.CONDITION, rarity, text)


def _inserted(
    code: Code, theirs: ast.stmt, namesakes: Namesakes, doubt: int, rarity: float
) -> Iterator[Edit]:
    is_guard = isinstance(theirs, ast.If | ast.While) and len(theirs.body) == 1
    if not (is_guard or isinstance(theirs, SIMPLE)):
        return
    for reading in islice(_readings(theirs, namesakes), doubt, doubt + 1):
        text = ast.unparse(reading)
        for node in code.statements:
            if code.indent(node) is not None and not code.written(node).startswith("elif"):
                if not isinstance(theirs, ast.Return):
                    yield insertion(code, node, False, text, rarity)
                if node is code.block_of(node)[-1] and not isinstance(node, ast.Return):
                    yield insertion(code, node, True, text, rarity)


def _readings(node: ast.AST, namesakes: Namesakes) -> Iterator[ast.AST]:
    """The node under each likely choice of names, the likeliest first."""
    used = dict.fromkeys(filter(None, map(_variable, ast.walk(node))))
    names = [name for name in used if namesakes.get(name)][:8]
    choices = sorted(product(*(range(len(namesakes[name])) for name in names)), key=sum)
    chosen = ({n: namesakes[n][i] for n, i in zip(names, c, strict=True)} for c in choices)
    distinct = (new for new in chosen if len(set(new.values())) == len(new))
    for new in islice(distinct, MOST_READINGS):
        yield _Renaming(new).visit(copy.deepcopy(node))


def _variable(node: ast.AST) -> str:
    match node:
        case ast.Name(id=name):
            return name
        case ast.Attribute(value=ast.Name(id="self"), attr=name):
            return f"self.{name}"
    return ""


class _Renaming(ast.NodeTransformer):
    def __init__(self, new: Mapping[str, str]) -> None:
        self._new = new

    def visit(self, node: ast.AST) -> ast.AST:
        name = self._new.get(_variable(node))
        return ast.Name(name) if name else self.generic_visit(node)

"""Edits of whole statements: dropped, moved, or of another kind."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from drills.core.edits.code import BLOCKS, Code
from drills.core.edits.edit import Change, Edit, Splice
from drills.core.edits.operators import MEANT
from drills.core.edits.templates import BINARY

COMPOUND = ast.If | ast.For | ast.While


def statement_edits(code: Code) -> Iterator[Edit]:
    for call in ast.walk(code.tree):
        match call:
            case ast.Call(func=ast.Name(id="print"), args=[shown]) if code.function_of(call):
                yield code.rewrite(call, Change.FLOW, 3.1, f"return {code.written(shown)}")
    for node in code.statements:
        if isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Pass):
            continue
        yield from _of_another_kind(code, node)
        if _is_elif(code, node):
            continue
        if code.indent(node) is None or len(code.block_of(node)) == 1:
            yield code.rewrite(node, Change.EXTRA, 2.9, "pass")
        else:
            yield _spliced(code, node, Change.EXTRA, 2.9, [(*code.whole_lines(node), "")])
        if code.indent(node) is not None:
            yield from _moved(code, node)


def _is_elif(code: Code, node: ast.stmt) -> bool:
    return isinstance(node, ast.If) and code.written(node).startswith("elif")


def _spliced(
    code: Code,
    node: ast.stmt,
    change: Change,
    rarity: float,
    splices: list[Splice],
    other_line: int | None = None,
) -> Edit:
    return code.edit(node.lineno, change, rarity, lambda: splices, other_line)


def _of_another_kind(code: Code, node: ast.stmt) -> Iterator[Edit]:
    start = code.offsets(node)[0]

    def keyword(old: str, new: str, rarity: float) -> Edit:
        return _spliced(code, node, Change.FLOW, rarity, [(start, start + len(old), new)])

    match node:
        case ast.AugAssign():
            sign = BINARY[type(node.op)][0]
            target, value = code.written(node.target), code.written(node.value)
            signs = {f"{meant}=": rarity for meant, rarity in MEANT[sign].items() if meant != "@"}
            for meant, rarity in (signs | {"=": 1.6}).items():
                yield code.rewrite(node, Change.OPERATOR, rarity, f"{target} {meant} {value}")
            for text in (f"{target} {sign} ({value})", f"({value}) {sign} {target}"):
                yield code.rewrite(node, Change.OPERATOR, 3.2, f"{target} = {text}")
        case ast.Assign(targets=[ast.Name() | ast.Subscript() | ast.Attribute() as stored]):
            target, value = code.written(stored), code.written(node.value)
            for sign, rarity in {"+=": 1.9, "-=": 3.1, "*=": 3.1, "|=": 4}.items():
                yield code.rewrite(node, Change.OPERATOR, rarity, f"{target} {sign} {value}")
            yield code.rewrite(node, Change.EXTRA, 3.4, value)
            for function in ("max", "min"):
                template = f"{function}({target}, _0)"
                yield code.replace(node.value, Change.MISSING, 3.1, template)
            if isinstance(stored, ast.Subscript):
                first = f"{code.written(stored.value)}.setdefault({code.written(stored.slice)}, "
                yield code.rewrite(node, Change.CONDITION, 3.4, f"{first}{value})")
        case ast.Expr(value=value):
            yield from _unused_result(code, node, value)
        case ast.Break():
            yield keyword("break", "continue", 2)
        case ast.Continue():
            yield keyword("continue", "break", 2)
        case ast.Return():
            if any(isinstance(up, ast.For | ast.While) for up in code.above(node)):
                for word in ("break", "continue"):
                    yield code.rewrite(node, Change.FLOW, 3.4, word)
            if node.value:
                yield code.rewrite(node, Change.FLOW, 3.4, code.written(node.value))
        case ast.While():
            yield keyword("while", "if", 2.4)
        case ast.If() if _is_elif(code, node):
            yield keyword("elif", "if", 2.4)
        case ast.If():
            if not node.orelse:
                yield keyword("if", "while", 2.4)
            block = code.block_of(node)
            if (place := block.index(node)) and isinstance(block[place - 1], ast.If):
                yield keyword("if", "elif", 2.6)
    if isinstance(node, ast.If):
        yield code.replace(node.test, Change.EXTRA, 3, "True")


def _unused_result(code: Code, node: ast.stmt, value: ast.expr) -> Iterator[Edit]:
    text = code.written(value)
    match value:
        case ast.Yield(value=ast.expr() as item):
            yield code.rewrite(node, Change.FLOW, 3, f"yield from {code.written(item)}")
        case ast.YieldFrom(value=item):
            yield code.rewrite(node, Change.FLOW, 3, f"yield {code.written(item)}")
        case ast.Compare(left=left, ops=[ast.Eq()], comparators=[right]):
            assigned = f"{code.written(left)} = {code.written(right)}"
            yield code.rewrite(node, Change.OPERATOR, 1.5, assigned)
        case _:
            yield code.rewrite(node, Change.MISSING, 3.1, f"return {text}")
            for name in code.variables(node):
                rarity = 3.1 if name in text else 4.2
                for sign in ("=", "+="):
                    yield code.rewrite(node, Change.MISSING, rarity, f"{name} {sign} {text}")
    match value:
        case ast.Call(func=ast.Attribute(value=owner, attr=method), args=[only]):
            whole, part = code.written(owner), code.written(only)
            yield code.rewrite(node, Change.STATEMENT, 4, f"{whole} = {part}")
            if method == "append":
                yield code.rewrite(node, Change.ORDER, 3.4, f"{whole}.insert(0, {part})")


def _moved(code: Code, node: ast.stmt) -> Iterator[Edit]:
    block, parent = code.block_of(node), code.parents[node]
    place = block.index(node)

    def move(
        beside: ast.stmt, after: bool, rarity: float, other: int | None = None
    ) -> Iterator[Edit]:
        if (indent := code.indent(beside)) is None or (_is_elif(code, beside) and not after):
            return
        at = code.whole_lines(beside)[after]
        left = f"{code.indent(node)}pass\n" if len(block) == 1 else ""
        start, end = code.whole_lines(node)
        text = "\n" * (at > len(code.text)) + _indented(code, node, indent)
        splices = [(start, end, left), (at, at, text)]
        yield _spliced(code, node, Change.PLACE, rarity, splices, other)

    for steps, other in enumerate(block[place + 1 : place + 5]):
        yield from move(other, True, 3.6 if steps else 2.8, None if steps else other.lineno)
    for other in block[max(place - 4, 0) : max(place - 1, 0)]:
        yield from move(other, False, 3.6)
    if isinstance(parent, COMPOUND):
        yield from move(parent, True, 2.2 if node is block[-1] else 3.6)
        yield from move(parent, False, 2.6 if node is block[0] else 3.6)
    for before, after in pairwise(block):
        if after is node and isinstance(before, COMPOUND):
            for depth, last in enumerate(_last_statements(before)):
                yield from move(last, True, 2.4 + 0.4 * depth)
    for later in block[place + 1 : place + 4]:
        if isinstance(later, COMPOUND):
            yield from move(later.body[0], False, 2.8)


def _last_statements(node: ast.stmt) -> Iterator[ast.stmt]:
    """The end of each block that a following statement could be indented into."""
    for name in BLOCKS:
        if isinstance(node, COMPOUND) and (block := getattr(node, name, None)):
            yield block[-1]
            yield from _last_statements(block[-1])


def _indented(code: Code, node: ast.stmt, indent: str) -> str:
    own = code.indent(node) or ""
    lines = (line.decode() for line in code.lines[node.lineno - 1 : node.end_lineno])
    return "".join(f"{indent}{line.removeprefix(own)}".rstrip() + "\n" for line in lines)

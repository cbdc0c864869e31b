"""Edits that each undo one misconception, so that one which works proves the misconception."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from drills.core.edits.code import Code
from drills.core.edits.edit import Change
from drills.core.edits.operators import is_condition

UNDOING = {"append": "{owner}.pop()", "add": "{owner}.discard({item})"}
LINKS = ("next", "prev", "left", "right")
OTHER_SIDE = {"left": "right", "right": "left"}


@dataclass(frozen=True)
class Remedy:
    code: str
    source: str
    # The entry of symptoms.toml whose words fit, if the code's usual ones do not.
    symptom: str = ""


def remedies(code: Code) -> Iterator[Remedy]:
    inside = [n for n in code.nodes if isinstance(n, ast.FunctionDef) or code.function_of(n)]
    for find in (_results, _sorts, _copies, _searches, _assignments, _tables, _base_cases):
        for node in inside:
            yield from find(code, node)


def zero_remedies(code: Code) -> Iterator[Remedy]:
    for node in code.expressions:
        match node:
            case ast.Call(func=ast.Name(id="range"), args=[first, _, *_]):
                yield Remedy("off-by-one", _put(code, first, "{} - 1"))
            case ast.UnaryOp(op=ast.Not(), operand=value):
                text = f"({code.written(value)}) is None"
                yield Remedy("zero-value", _write(code, node, f"({text})"), "zero-is-false")
            case ast.Name() | ast.Attribute() | ast.Subscript() | ast.Call():
                if is_condition(code, node):
                    mended = _put(code, node, "({} is not None)")
                    yield Remedy("zero-value", mended, "zero-is-false")


def tie_remedies(code: Code) -> Iterator[Remedy]:
    for node in code.expressions:
        if isinstance(node, ast.Compare):
            text = code.written(node)
            is_bound = isinstance(code.parents[node], ast.While) or "len(" in text
            for sign in re.finditer("[<>]=?", text):
                other = sign[0].removesuffix("=") if "=" in sign[0] else f"{sign[0]}="
                mended = _write(code, node, text[: sign.start()] + other + text[sign.end() :])
                yield Remedy("off-by-one", mended, "" if is_bound else "tie")


def _sorts(code: Code, node: ast.AST) -> Iterator[Remedy]:
    match node:
        case ast.Call(func=ast.Name(id="sorted") | ast.Attribute(attr="sort")):
            text, comma = code.written(node), ", " * bool(node.args or node.keywords)
            if "reverse" in text:
                mended = re.sub(r"reverse\s*=", "reverse=not ", text)
            else:
                mended = f"{text[:-1]}{comma}reverse=True)"
            yield Remedy("sort-key", _write(code, node, mended), "other-direction")


def _results(code: Code, node: ast.AST) -> Iterator[Remedy]:
    """What a call gives back is dropped, or is None."""
    match node:
        case ast.Expr(value=ast.Call(func=ast.Name(id="sorted"), args=[ast.Name(id=name), *_])):
            yield Remedy("unsorted", _put(code, node, f"{name} = {{}}"), "sorted-dropped")
        case ast.Expr(value=ast.Call() as call) if _calls_own(code, call):
            templates = ["return {}", *(f"{name} += {{}}" for name in code.variables(node))]
            templates += (f"{code.written(argument)} = {{}}" for argument in call.args)
            if indent := code.indent(node):
                templates.append(f"if found := {{}}:\n{indent}    return found")
            yield from (Remedy("lost-result", _put(code, node, text)) for text in templates)
        case ast.Expr(
            value=ast.BinOp(left=ast.Name(id=name))
            | ast.Call(func=ast.Attribute(value=ast.Name(id=name)))
        ):
            yield Remedy("lost-result", _put(code, node, f"{name} = {{}}"), "value-dropped")
        case ast.Call(
            func=ast.Attribute(value=owner, attr="sort" | "reverse" | "append" | "extend")
        ):
            if not isinstance(code.parents[node], ast.Expr):
                text = f"({code.written(node)} or {code.written(owner)})"
                yield Remedy("lost-result", _write(code, node, text), "gives-none")


def _copies(code: Code, node: ast.AST) -> Iterator[Remedy]:
    match node:
        case ast.For(iter=ast.Name() | ast.Attribute() as items):
            yield Remedy("changed-while-looping", _put(code, items, "list({})"))
        case ast.Call(
            func=ast.Attribute(attr="append"), args=[ast.Name() | ast.Attribute() as item]
        ):
            yield Remedy("shared-object", _put(code, item, "{}.copy()"))
        case ast.BinOp(left=ast.List(elts=[item]), op=ast.Mult(), right=count):
            text = f"[{code.written(item)} for _ in range({code.written(count)})]"
            yield Remedy("shared-object", _write(code, node, text))
        case ast.Assign(value=ast.Name() | ast.Subscript(slice=ast.Slice()) as value):
            yield Remedy("shared-object", _put(code, value, "deepcopy({})"))
        case ast.Assign(value=ast.Call(func=ast.Attribute(attr="copy")) as value):
            yield Remedy("shared-object", _put(code, value, "deepcopy({})"))


def _searches(code: Code, node: ast.AST) -> Iterator[Remedy]:
    match node:
        case ast.Expr(value=ast.Call(func=ast.Attribute(value=owner, attr=verb), args=[item])):
            if verb in UNDOING and (indent := code.indent(node)):
                undo = UNDOING[verb].format(owner=code.written(owner), item=code.written(item))
                block = code.block_of(node)
                for later in block[block.index(node) + 1 :]:
                    if _calls_own(code, later) and not isinstance(later, ast.Return):
                        text = f"{code.written(later)}\n{indent}{undo}"
                        yield Remedy("undo-choice", _write(code, later, text))
        case ast.Call(func=ast.Attribute(value=owner, attr="pop"), args=[]):
            for other_end in ("pop(0)", "popleft()"):
                text = f"{code.written(owner)}.{other_end}"
                yield Remedy("stack-order", _write(code, node, text), "other-end")
        case ast.Call(func=ast.Attribute(value=owner, attr="pop" | "popleft")):
            text = f"{code.written(owner)}.pop()"
            yield Remedy("stack-order", _write(code, node, text), "other-end")
        case ast.If(test=test) if code.written(node).startswith("elif"):
            if any(side in code.written(test) for side in OTHER_SIDE):
                yield Remedy("one-branch", _write(code, node, code.written(node)[2:]))


def _assignments(code: Code, node: ast.AST) -> Iterator[Remedy]:
    """A later assignment reads a cell or a link that an earlier one has overwritten."""
    body = getattr(node, "body", None)
    for first, second in combinations(body if isinstance(body, list) else (), 2):
        if not (isinstance(first, ast.Assign) and isinstance(second, ast.Assign)):
            continue
        target, old = first.targets[0], code.written(second.value)
        if code.written(target) in {
            code.written(n) for n in ast.walk(second.value) if isinstance(n, ast.expr)
        }:
            splices = [(*code.offsets(second.value), "_old")]
            splices.append((*code.offsets(first), f"_old = {old}; {code.written(first)}"))
            is_link = isinstance(target, ast.Attribute) and target.attr in LINKS
            source = code.edit(first.lineno, Change.PLACE, 1, splices.copy).source
            yield Remedy("lost-pointer" if is_link else "overwritten", source)


def _tables(code: Code, node: ast.AST) -> Iterator[Remedy]:
    """A loop that reads and writes one table runs the wrong way."""
    if isinstance(node, ast.For):
        cells = [each for each in ast.walk(node) if isinstance(each, ast.Subscript)]
        written, read = (
            {code.written(cell.value) for cell in cells if isinstance(cell.ctx, use)}
            for use in (ast.Store, ast.Load)
        )
        if written & read and "range(" in code.written(node.iter):
            yield Remedy("table-order", _put(code, node.iter, "list({})[::-1]"))


def _base_cases(code: Code, node: ast.AST) -> Iterator[Remedy]:
    """A recursive function gives the wrong constant where it stops."""
    if not (isinstance(node, ast.FunctionDef) and _calls(node, {node.name})):
        return
    for statement in node.body:
        if _calls(statement, {node.name}):
            break
        match statement:
            case ast.If(body=[ast.Return(value=ast.Constant() | ast.List(elts=[]) | None) as stop]):
                for value in ("0", "1", "-1", "True", "False", "[]", "[[]]", "None", "inf", "-inf"):
                    yield Remedy("base-case", _write(code, stop, f"return {value}"))


def _calls_own(code: Code, node: ast.AST) -> bool:
    return _calls(node, {each.name for each in code.nodes if isinstance(each, ast.FunctionDef)})


def _calls(node: ast.AST, names: set[str]) -> bool:
    called = (each.func for each in ast.walk(node) if isinstance(each, ast.Call))
    return any(
        getattr(func, "id", None) in names or getattr(func, "attr", None) in names
        for func in called
    )


def _put(code: Code, node: ast.expr | ast.stmt, template: str) -> str:
    """The file, with the node's own text in place of the template's {}."""
    return _write(code, node, template.replace("{}", code.written(node), 1))


def _write(code: Code, node: ast.expr | ast.stmt, text: str) -> str:
    return code.rewrite(node, Change.STATEMENT, 1, text).source

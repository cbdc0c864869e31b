"""Guesses at what was left out: a term, a call, half of a condition, or a statement."""

import ast
import re
from collections.abc import Container, Iterator
from itertools import combinations, islice, permutations

from drills.core.edits.code import Code
from drills.core.edits.edit import Change, Edit
from drills.core.edits.operators import is_condition
from drills.core.edits.sorts import ANY, Sort, alike

WRAPPERS: dict[Sort, dict[str, float]] = {
    Sort.NUMERIC: {"-_0": 3.1, "abs(_0)": 3.6, "_0 ** 2": 4, "2 * _0": 4, "_0 / 2": 4.4},
    Sort.NUMBER: {"max(0, _0)": 3.4, "min(0, _0)": 4.4, "max(1, _0)": 4.4, "_0 // 2": 4.4},
    Sort.REAL: {"int(_0)": 4, "round(_0)": 4.6},
    Sort.SEQUENCE: {"_0[1:]": 3.4, "_0[:-1]": 3.4, "_0[::-1]": 3.6, "_0[0]": 4, "_0[-1]": 4},
    Sort.LIST: {"_0[:]": 3.2, "[0] + _0": 4.4, "_0 + [0]": 4.4, "tuple(_0)": 4.4, "sum(_0)": 4.4},
    Sort.COLLECTION: {"sorted(_0)": 3.4, "len(_0)": 3.8, "set(_0)": 4.2, "list(_0)": 4.2},
    Sort.DICT: {"_0.items()": 3.8, "_0.values()": 3.8, "_0.copy()": 4},
    Sort.TEXT: {"_0.lower()": 4, "_0.strip()": 4.4, "int(_0)": 3.8},
    Sort.WHOLE: {"str(_0)": 4.2, "range(_0)": 4.6},
    Sort.OBJECT: {"list(_0)": 4},
    ANY: {"[_0]": 4.4},
}
WORD = re.compile(r"(\w+)")
MOST_COUNTERPARTS = 60
EMPTY = ("[]", "{}", "()", "set()", '""', "''")


def addition_edits(code: Code, lines: Container[int]) -> Iterator[Edit]:
    for node in (each for each in code.expressions if each.lineno in lines):
        if not isinstance(code.parents[node], ast.Expr) and code.function_of(node):
            yield from _wrapped(code, node)
            yield from _with_a_variable(code, node)
            yield from _started_otherwise(code, node)
            if is_condition(code, node):
                yield from _with_another_test(code, node)
    for statement in (each for each in code.statements if each.lineno in lines):
        yield from _new_statements(code, statement)


def _wrapped(code: Code, node: ast.expr) -> Iterator[Edit]:
    if not isinstance(node, ast.Constant):
        for sort, templates in WRAPPERS.items():
            if code.sort(node) & sort:
                for template, rarity in templates.items():
                    yield code.replace(node, Change.MISSING, rarity, template)


def _with_a_variable(code: Code, node: ast.expr) -> Iterator[Edit]:
    sort, parent = code.sort(node), code.parents[node]
    # What a statement or a call is handed lacks a term more often than a part of a formula does.
    inner = 0.0 if isinstance(parent, ast.stmt | ast.Call | ast.Compare) else 0.6
    for name in code.variables(node):
        other = code.sort(name)
        templates: dict[str, float] = {}
        if not isinstance(node, ast.Name) and alike(sort, other):
            templates[name] = 3.4 if isinstance(node, ast.Constant | ast.Subscript) else 4
        if sort & Sort.NUMBER and other & (Sort.COLLECTION | Sort.ARRAY):
            templates[f"len({name})"] = 4.2
            templates |= {f"len({name}) - 1": 5, f"{name}[0]": 4.4, f"{name}[-1]": 4.6}
            if sort & Sort.WHOLE:
                templates[f"{name}[_0]"] = 4.2
        if not isinstance(node, ast.Constant):
            templates |= _combined(name, sort, other)
        for template, rarity in templates.items():
            change = Change.MISSING if "_0" in template else Change.VARIABLE
            yield code.replace(node, change, rarity + inner, template)


def _combined(name: str, sort: Sort, other: Sort) -> dict[str, float]:
    templates: dict[str, float] = {}
    if sort & Sort.NUMERIC and other & Sort.NUMERIC:
        templates |= {f"_0 + {name}": 4.2, f"_0 - {name}": 4.2, f"_0 * {name}": 4.5}
        templates |= {f"_0 / {name}": 4.5 if sort != Sort.WHOLE else 6, f"{name} - _0": 5.4}
    if sort & Sort.NUMBER and other & Sort.NUMBER:
        templates |= {f"max(_0, {name})": 4.6, f"min(_0, {name})": 4.6, f"_0 % {name}": 5}
    if sort & Sort.SEQUENCE & other:
        templates |= {f"_0 + {name}": 4.2, f"{name} + _0": 4.2}
    if sort & (Sort.SEQUENCE | Sort.ARRAY) and other & Sort.WHOLE:
        templates |= {f"_0[{name}:]": 4.4, f"_0[:{name}]": 4.4, f"_0[{name}]": 4.6}
    elif sort & Sort.ARRAY & other:
        templates[f"_0[{name}]"] = 4.8
    if sort & Sort.LIST:
        templates |= {f"_0 + [{name}]": 5.2, f"[{name}] + _0": 5.2}
    return templates


def _started_otherwise(code: Code, node: ast.expr) -> Iterator[Edit]:
    """A first value, or the answer to a base case."""
    parent = code.parents[node]
    if code.written(node) in EMPTY:
        for template in ("[[]]", "[0]", "[1]", '[""]', "{0: 1}", "{0: -1}", "{0: 0}", "{0}"):
            yield code.replace(node, Change.CONSTANT, 3.2, template)
        for name in code.variables(node):
            for template in (f"[{name}]", f"[{name}[0]]", f"{{{name}}}"):
                yield code.replace(node, Change.MISSING, 3.8, template)
    if isinstance(parent, ast.Return | ast.Assign):
        for text in ("0", "1", "-1", "[]", "None", "True", "False", '""'):
            yield code.replace(node, Change.CONSTANT, 4.6, text)
    if isinstance(node, ast.Constant) and isinstance(node.value, bool):
        for test, rarity in _tests(code, node):
            yield code.replace(node, Change.CONDITION, rarity - 0.6, test)
    match node:
        case ast.BinOp(left=ast.List(elts=[row]), op=ast.Mult(), right=count):
            yield code.replace(node, Change.STATEMENT, 3.2, "[_1 for _ in range(_2)]", row, count)


def _tests(code: Code, node: ast.expr | ast.stmt) -> Iterator[tuple[str, float]]:
    names = code.variables(node)
    for name in names:
        sort = code.sort(name)
        if sort != Sort.ARRAY:
            yield from ((name, 4.2), (f"not {name}", 4.2))
        if sort & Sort.NUMBER:
            yield from ((f"{name} > 0", 4.6), (f"{name} >= 0", 4.8), (f"{name} < 0", 4.8))
        for other in names:
            if other == name:
                continue
            if sort & Sort.WHOLE and code.sort(other) & Sort.SEQUENCE:
                yield f"{name} < len({other})", 4.8
            if sort & Sort.NUMBER and code.sort(other) & Sort.NUMBER:
                yield f"{name} < {other}", 5.4
                if name < other:
                    yield from ((f"{name} != {other}", 5.8), (f"{name} == {other}", 5.8))
            if sort & ~Sort.COLLECTION | sort & Sort.TEXT and code.sort(other) & (
                Sort.SET | Sort.DICT
            ):
                yield from ((f"{name} not in {other}", 5), (f"{name} in {other}", 5.2))


def _with_another_test(code: Code, node: ast.expr) -> Iterator[Edit]:
    if isinstance(code.parents[node], ast.BoolOp):
        return
    tests = list(_tests(code, node))
    # What the condition reaches into may be missing or empty.
    holders = (n.value for n in ast.walk(node) if isinstance(n, ast.Attribute | ast.Subscript))
    for holder in dict.fromkeys(map(code.written, holders)):
        tests += [(holder, 3.6), (f"not {holder}", 3.6)]
    for test, rarity in tests:
        for word in ("and", "or"):
            yield code.replace(node, Change.CONDITION, rarity, f"({test}) {word} _0")


def _new_statements(code: Code, node: ast.stmt) -> Iterator[Edit]:
    indent = code.indent(node)
    if indent is None or code.written(node).startswith("elif"):
        return
    block = code.block_of(node)
    first = next(each for each in block if each in code.statements)
    ends = isinstance(node, ast.Return | ast.Break | ast.Continue)
    for after in [False] * (node is first) + [True] * (not ends):
        for text, rarity in _statements(code, node):
            yield insertion(code, node, after, text, rarity)
    if isinstance(node, ast.Assign | ast.AugAssign | ast.Expr):
        for text, rarity in _counterparts(code, node):
            yield from (insertion(code, node, after, text, rarity) for after in (False, True))


def _counterparts(code: Code, node: ast.stmt) -> Iterator[tuple[str, float]]:
    """The same statement for the other list, the other end or the other sign."""
    text, names = ast.unparse(node), code.variables(node)
    words = set(WORD.findall(text))
    swaps = [
        (old, new)
        for old in names
        for new in names
        if old in words and new not in words and code.sort(old) == code.sort(new)
    ]
    swaps += [(old, new) for old, new in permutations(("left", "right")) if old in words]
    swaps += [
        (name, f"-{name}") for name in names if name in words and code.sort(name) == Sort.WHOLE
    ]
    for count, rarity in ((1, 4.2), (2, 4.6)):
        for chosen in map(dict, islice(combinations(swaps, count), MOST_COUNTERPARTS)):
            if len(chosen) == count:
                yield "".join(chosen.get(part, part) for part in WORD.split(text)), rarity


def insertion(code: Code, node: ast.stmt, after: bool, text: str, rarity: float) -> Edit:
    """Write a new statement before or after one that has its own lines."""
    at = code.whole_lines(node)[after]

    def splices() -> list[tuple[int, int, str]]:
        indent = code.indent(node)
        lines = "".join(f"{indent}{line}\n" for line in text.split("\n"))
        return [(at, at, "\n" * (at > len(code.text)) + lines)]

    line, other = _gap(code, node, after)
    return code.edit(line, Change.MISSING, rarity, splices, other)


def _gap(code: Code, node: ast.stmt, after: bool) -> tuple[int, int | None]:
    """The lines on either side of a new statement."""
    if not after:
        return node.lineno, getattr(code.parents[node], "lineno", None)
    starts = [each.lineno for each in code.statements]
    end = node.end_lineno or 0
    before = max(line for line in starts if line <= end)
    following = min((line for line in starts if line > end), default=None)
    # After a block, the statement that follows at the same depth is the nearer one.
    if hasattr(node, "body") and node is not code.block_of(node)[-1] and following:
        return following, before
    return before, following


def _statements(code: Code, node: ast.stmt) -> Iterator[tuple[str, float]]:
    names = code.variables(node)
    if any(isinstance(up, ast.For | ast.While) for up in code.above(node)):
        yield from (("break", 4), ("continue", 4.2))
    if node is code.block_of(node)[-1]:
        yield from ((f"return {value}", 4.2) for value in (*names, "True", "False", "0", "-1"))
    if isinstance(code.parents[node], ast.FunctionDef) and node in code.block_of(node)[:2]:
        for name in names:
            for value in ("0", "1", "[]", "True", "False", "None", name):
                yield f"if not {name}:\n    return {value}", 4.6
    # The same step is often needed in a second place.
    for other in code.statements:
        is_step = isinstance(other, ast.Assign | ast.AugAssign | ast.Expr) and other is not node
        if is_step and code.function_of(other) is code.function_of(node):
            yield ast.unparse(other), 4.2
    for name in names:
        yield from _updates(code, name, [other for other in names if other != name])


def _updates(code: Code, name: str, others: list[str]) -> Iterator[tuple[str, float]]:
    sort = code.sort(name)
    if sort & Sort.WHOLE:
        yield from ((f"{name} += 1", 3.6), (f"{name} -= 1", 3.8), (f"{name} = 0", 4.4))
    if sort & Sort.LIST:
        yield from ((f"{name}.sort()", 3.6), (f"{name}.pop()", 4), (f"{name}.reverse()", 4.4))
    if sort & Sort.TRUTH:
        yield from ((f"{name} = True", 4), (f"{name} = False", 4))
    if sort == Sort.ARRAY:
        yield f"{name} = {name} - {name}.max(axis=-1, keepdims=True)", 4.2
        yield f"{name} = {name} / {name}.sum(axis=-1, keepdims=True)", 4.2
    for other in others:
        theirs = code.sort(other)
        if alike(sort, theirs):
            yield f"{name} = {other}", 4.4 if sort & theirs else 5.4
        if sort & Sort.LIST:
            yield f"{name}.append({other})", 4.2
            if theirs & Sort.LIST:
                yield f"{name}.extend({other})", 4.8
        if sort & Sort.SET:
            yield from ((f"{name}.add({other})", 4), (f"{name}.remove({other})", 4.4))
        if sort & Sort.NUMERIC and theirs & Sort.NUMERIC:
            yield from ((f"{name} += {other}", 5), (f"{name} -= {other}", 5.2))
            if sort & Sort.NUMBER:
                yield f"{name} = max({name}, {other})", 5.2
        if sort & Sort.DICT and theirs & ~Sort.COLLECTION | theirs & Sort.TEXT:
            yield f"{name}[{other}] = {name}.get({other}, 0) + 1", 4.8
            yield from ((f"{name}[{other}] = {value}", 5.2) for value in others)

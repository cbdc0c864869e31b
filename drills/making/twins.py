"""The reference as someone else might have written it: with other guards, or other tie-breaks."""

import ast
import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

lazy import numpy as np

from drills.making.source import TINY

Edit = Callable[[ast.AST], Iterator[Callable[[], None]]]
TILT = 1e-11
STATES_ITS_TIES = re.compile(r"(?i)\bties?\b|stable|earliest|leftmost|def \w*(?:first|last)")
OTHER_STRICTNESS: dict[type, type] = {ast.Lt: ast.LtE, ast.Gt: ast.GtE}
OTHER_STRICTNESS |= {loose: strict for strict, loose in OTHER_STRICTNESS.items()}
ARG_TILTS = {"argmax": 1, "argmin": -1, "argsort": -1}


def _turned(items: Any) -> Any:
    return Counter(dict(reversed(items.items()))) if isinstance(items, Counter) else [*items][::-1]


def _turned_in_place(items: Any) -> Any:
    items.reverse()
    return items


def _tilted(values: Any, direction: int) -> Any:
    """The first True of a mask is asked for on purpose, so only numbers are tilted."""
    if not isinstance(values, list | np.ndarray) or np.asarray(values).dtype.kind not in "iuf":
        return values
    return values + direction * TILT * np.arange(np.size(values)).reshape(np.shape(values))


# What an edited reference needs in scope.
NAMES = {one.__name__: one for one in (_turned, _turned_in_place, _tilted)}


def edited(source: str, edit: Edit, is_harmless: Callable[[str], bool]) -> str | None:
    """With the edit made wherever, on its own, it is harmless. None if that is nowhere."""

    def made_at(sites: list[int]) -> str:
        changes = list(edit(tree := ast.parse(source)))
        for site in sites:
            changes[site]()
        return ast.unparse(tree)

    every = range(len(list(edit(ast.parse(source)))))
    sites = [site for site in every if is_harmless(made_at([site]))]
    return made_at(sites) if sites else None


def _set(node: ast.AST, field: str, value: Any) -> Callable[[], None]:
    return lambda: setattr(node, field, value)


def _guards(tree: ast.AST) -> list[ast.Constant]:
    """A parameter's default is left out, as solutions are given it."""
    signatures = (n for n in ast.walk(tree) if isinstance(n, ast.arguments))
    stated = {id(one) for signature in signatures for one in ast.walk(signature)}
    constants = (n for n in ast.walk(tree) if isinstance(n, ast.Constant) and id(n) not in stated)
    return [n for n in constants if isinstance(n.value, float) and 0 < n.value <= TINY / 1e3]


def smaller_guards(tree: ast.AST) -> Iterator[Callable[[], None]]:
    return (_set(guard, "value", float(str(guard.value)) / 10) for guard in _guards(tree))


def unguarded_divisions(tree: ast.AST) -> Iterator[Callable[[], None]]:
    """What 0 / 0 should be is a convention."""
    for node in ast.walk(tree):
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div):
            yield from (_set(guard, "value", 0.0) for guard in _guards(node.right))


def other_tie_breaks(tree: ast.AST) -> Iterator[Callable[[], None]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            yield from _in_a_call(node)
        elif isinstance(node, ast.If) and not node.orelse:
            yield from _in_a_running_best(node)


def _through(helper: Callable[..., Any], value: ast.expr, *more: int) -> ast.expr:
    return ast.Call(ast.Name(helper.__name__), [value, *map(ast.Constant, more)])


def _in_a_call(call: ast.Call) -> Iterator[Callable[[], None]]:
    function, given = call.func, call.args
    name = ast.unparse(function).rpartition(".")[2]
    is_keyed = any(keyword.arg == "key" for keyword in call.keywords)
    if is_keyed and given and name in ("max", "min", "sorted", "nlargest", "nsmallest"):
        is_listed = name in ("max", "min") and len(given) > 1
        turned = given[::-1] if is_listed else [*given[:-1], _through(_turned, given[-1])]
        yield _set(call, "args", turned)
    elif not isinstance(function, ast.Attribute):
        return
    elif name == "most_common":
        yield _set(function, "value", _through(_turned, function.value))
    elif name == "sort" and is_keyed:
        yield _set(function, "value", _through(_turned_in_place, function.value))
    elif name in ARG_TILTS and given and ast.unparse(function.value) in ("np", "numpy"):
        yield _set(call, "args", [_through(_tilted, given[0], ARG_TILTS[name]), *given[1:]])
    elif name in ARG_TILTS:
        yield _set(function, "value", _through(_tilted, function.value, ARG_TILTS[name]))
    elif name == "index" and len(given) == 1 and re.match(r"m(ax|in)\(", ast.unparse(given[0])):
        last = "(lambda row: lambda item: len(row) - 1 - row[::-1].index(item))"
        yield _set(call, "func", ast.Call(ast.parse(last, mode="eval").body, [function.value]))


def _in_a_running_best(test: ast.If) -> Iterator[Callable[[], None]]:
    """Such as `if score > top: top, winner = score, name`, but no swap and no count."""
    steps = [step for step in test.body if isinstance(step, ast.Assign)]
    kept = {ast.unparse(n) for step in steps for n in ast.walk(step) if _is_stored(n)}

    def reads_kept(node: ast.AST) -> bool:
        return any(ast.unparse(n) in kept for n in ast.walk(node) if isinstance(n, ast.expr))

    if len(steps) < len(test.body) or any(reads_kept(step.value) for step in steps):
        return
    for node in ast.walk(test.test):
        if isinstance(node, ast.Compare) and len(node.ops) == 1 and reads_kept(node):
            flipped = OTHER_STRICTNESS.get(type(node.ops[0]))
            yield from [_set(node, "ops", [flipped()])] if flipped else []


def _is_stored(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Store)

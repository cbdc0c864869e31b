"""The edits of a reference that its cases must catch."""

import ast
from collections.abc import Iterator
from itertools import islice

from drills.core.edits.additions import insertion
from drills.core.edits.catalog import slips
from drills.core.edits.code import Code
from drills.core.edits.edit import SLIP, Edit
from drills.core.edits.sorts import ANY, Sort

MOST_SLIPS = 300
FIRST_ITEMS = (8, 32, 100)


def mutants(code: Code) -> list[Edit]:
    return [*_short_sighted(code), *islice(slips(code), MOST_SLIPS)]


def _short_sighted(code: Code) -> Iterator[Edit]:
    """Each reads only the first items of one argument. Only a long input shows that."""
    for function in code.nodes:
        if not isinstance(function, ast.FunctionDef) or code.function_of(function):
            continue
        first = next((node for node in function.body if node in code.statements), None)
        if first is None or code.indent(first) is None:
            continue
        for name in (parameter.arg for parameter in function.args.args):
            for items in FIRST_ITEMS:
                for text in _cuts(name, code.sort(name), items):
                    yield insertion(code, first, False, text, SLIP)


def _cuts(name: str, sort: Sort, items: int) -> Iterator[str]:
    if sort == ANY:  # it was never given a value
        return
    if sort & Sort.ARRAY:
        yield f"if np.ndim({name}) > 1 and len({name}) > {items}: {name} = {name}[:{items}]"
        yield f"if np.shape({name})[-1:] > ({items},): {name} = {name}[..., :{items}]"
    elif sort & Sort.SEQUENCE:
        yield f"if {name} and len({name}) > {items}: {name} = {name}[:{items}]"

"""From a file's demos to everything that the made exercise's cases.py holds."""

import ast
import inspect
import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from drills.core.errors import Refused
from drills.core.observation import observe
from drills.core.spec import Arguments
from drills.making import results
from drills.making.answers import same, unfit
from drills.making.choosing import LONGEST_TEXT, choose_inputs
from drills.making.demos import CALLS, Demo, Watcher
from drills.making.drawing import NodeDrawer
from drills.making.evidence import Weighing
from drills.making.family import Family
from drills.making.made import Made
from drills.making.oracle import EXAMPLE_S, SCALARS, Dialect, Oracle
from drills.making.seen import Tagged, form_of, outline, plain
from drills.making.shared import POSITION, SETTING, shared_rules
from drills.making.source import TINY, Clues

FILLER = re.compile(r"value$|pad|fill|default$|stride$|k$")
MOST_EXAMPLES, MOST_FAMILIES = 12, 4
LARGEST_EXAMPLE = 8 * LONGEST_TEXT


@dataclass(frozen=True)
class Inferred:
    oracle: Oracle
    clues: Clues


def infer(watcher: Watcher, demos: Sequence[Demo], dialect: Dialect, nodes: NodeDrawer) -> Inferred:
    """A Refused finishes the sentence "It cannot be made into an exercise: ..."."""
    source = watcher.with_imports(watcher.file.reference(watcher.name, _names_used(demos)))
    clues = Clues(source)
    made = _signature(watcher, demos)
    rows = [tuple(demo.get(n, made.defaults.get(n)) for n in made.parameters) for demo in demos]
    oracle = Oracle(made, source, watcher.name, dialect)
    if made.is_class:
        oracle.made = replace(made, families=(_family(made, rows[:1]),))
        made = replace(made, has_weights=results.has_weights(oracle))
    rows = _runnable(oracle, made, [_as_real(oracle, made, row, clues) for row in rows])
    families = [_family(made, group) for group in _grouped(rows)]
    oracle.made = made = replace(made, families=tuple(families[:MOST_FAMILIES]))
    oracle.made = made = results.described(oracle, watcher.file, clues)
    families = [*made.families, *_batched(oracle, clues)]
    settled = []
    for family in families:
        oracle.made = replace(made, families=(family,))
        ruled = replace(family, rules=tuple(shared_rules(family, clues)))
        settled.append(Weighing(ruled, oracle, clues, nodes).settled())
    oracle.made = replace(made, families=tuple(settled))
    oracle.made = replace(oracle.made, reversal=results.reversal(oracle, clues, nodes))
    oracle.made = replace(oracle.made, inputs=choose_inputs(oracle, clues, nodes))
    return Inferred(oracle, clues)


def _names_used(value: Any) -> Iterator[str]:
    """The file's own functions and classes among the arguments."""
    if isinstance(value, Tagged):
        if value.sort == "code":
            yield from (n.id for n in ast.walk(ast.parse(value.value)) if isinstance(n, ast.Name))
        yield from [value.box] * (value.sort == "fields" and isinstance(value.value, dict))
        yield from _names_used(value.value)
    elif isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _names_used(item)


def _signature(watcher: Watcher, demos: Sequence[Demo]) -> Made:
    """A parameter that no demo gives stays only if other values of it are sure to make sense."""
    names, by_keyword, defaults, has_gap = [], [], dict[str, Any](), False
    for one in watcher.parameters:
        usual = one.default
        is_tunable = type(usual) is bool or (type(usual) is float and TINY <= usual < math.inf)
        is_tunable |= type(usual) is int and (usual >= 2 or bool(FILLER.match(one.name)))
        is_tunable &= not re.search("verbose|debug|train|show|print|plot|iter|step|epoch", one.name)
        given = [one.name in demo for demo in demos]
        is_plain = usual is inspect.Parameter.empty or type(usual) in SCALARS
        if not (
            all(given) or (is_plain and any(given)) or (is_tunable and not SETTING.match(one.name))
        ):
            has_gap = True
            continue
        names.append(one.name)
        by_keyword += [one.name] * (has_gap or one.kind is one.KEYWORD_ONLY)
        defaults |= {one.name: usual} if type(usual) in SCALARS else {}
    names += [CALLS] * watcher.is_class
    if not names:
        raise Refused("it takes no named arguments, so there is nothing to vary")
    return Made(tuple(names), (), watcher.is_class, defaults, tuple(by_keyword))


def _family(made: Made, rows: Sequence[Arguments]) -> Family:
    columns = zip(made.parameters, zip(*rows, strict=True), strict=True)
    forms = tuple(form_of(column, name) for name, column in columns)
    examples = {repr(example): example for example in (tuple(map(plain, row)) for row in rows)}
    return Family(forms, list(examples.values())[:MOST_EXAMPLES])


def _attempt(oracle: Oracle, made: Made, row: Arguments) -> Any:
    oracle.made = replace(made, families=(family := _family(made, [row]),))
    return oracle.attempt(family.examples[0], EXAMPLE_S * (1 + 9 * oracle.in_torch))


def _as_real(oracle: Oracle, made: Made, row: Arguments, clues: Clues) -> Arguments:
    """np.array([1, 2, 3]) mostly stands for any numbers, and not for whole ones."""
    for place, (name, value) in enumerate(zip(made.parameters, row, strict=True)):
        is_whole = isinstance(value, np.ndarray) and value.dtype.kind == "i"
        is_lone = (
            type(value) is int and not SETTING.match(name) and clues.has(rf"exp\(.*\b{name}\b")
        )
        is_lone = is_lone and bool(re.match("[xzT]$|temp", name))
        if is_whole and not POSITION.match(name) and not set(value.flat) <= {0, 1}:
            is_whole = not clues.has(r" == | != |unique|bincount|%|Counter")
        elif not is_lone:
            continue
        real, between = ((*row[:place], value + by, *row[place + 1 :]) for by in (0.0, 0.37))
        outcomes = [_attempt(oracle, made, one) for one in (row, real, between)]
        if (is_whole or is_lone) and not any(outcome.raised for outcome in outcomes[1:]):
            row = real if outcomes[0].raised or same(outcomes[0].value, outcomes[1].value) else row
    return row


def _runnable(oracle: Oracle, made: Made, rows: Sequence[Arguments]) -> list[Arguments]:
    kept, causes = [], []
    for row in rows:
        if len(repr(plain(row))) > LARGEST_EXAMPLE:
            causes.append("its example is too large. Give a smaller one")
            continue
        outcome = _attempt(oracle, made, row)
        if outcome.hung:
            causes.append(f"its example takes over {EXAMPLE_S:g} s. Give a smaller one")
        elif cause := (outcome.raised and f"its example raises {outcome.raised}") or unfit(
            outcome.value
        ):
            causes.append(cause)
        else:
            kept.append(row)
    if not kept:
        raise Refused(causes[0].rstrip("."))
    return kept


def _grouped(rows: Sequence[Arguments]) -> list[list[Arguments]]:
    groups: list[tuple[list[object], list[Arguments]]] = []
    for row in sorted(rows, key=lambda row: [outline(value) for value in row].count(None)):
        outlines = [outline(value) for value in row]
        for known, group in groups:
            if all(
                a == b or (b is None and "items" in str(a))
                for a, b in zip(known, outlines, strict=True)
            ):
                group.append(row)
                break
        else:
            groups.append((outlines, [row]))
    return [sorted(group, key=lambda row: [*map(id, rows)].index(id(row))) for _, group in groups]


def _batched(oracle: Oracle, clues: Clues) -> Iterator[Family]:
    """Code that names its last axis is meant for a batch too, though the demo shows one vector."""
    made, first = oracle.made, oracle.made.families[0]
    depths = {form.depth for family in made.families for form in family.forms if form.is_axis}
    if depths != {1} or made.is_class or not clues.has(r"(?:axis|dim)(?:: int )?= ?-1"):
        return
    one = oracle.build(first.examples[0])
    other = tuple(v[::-1] * 1 if isinstance(v, np.ndarray) else v for v in one)
    stack = tuple(
        np.array([a, b] if len(a) != 2 else [a, b, a]) if isinstance(a, np.ndarray) else a
        for a, b in zip(one, other, strict=True)
    )
    alone, together = (_attempt(oracle, made, row) for row in (one, stack))
    oracle.made = made
    if isinstance(together.value, list) and same(together.value[0], observe(alone.value)):
        yield _family(made, [stack])

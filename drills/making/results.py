"""What the reference's results say about how a solution's are to be compared."""

import ast
import math
import re
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np

from drills.core.errors import Refused
from drills.core.observation import leaves, observe
from drills.core.solution import Solution
from drills.making.answers import has_infinity, same, unfit
from drills.making.drawing import Drawer, NodeDrawer
from drills.making.fairness import survives
from drills.making.made import Made, Reversal
from drills.making.oracle import Oracle
from drills.making.source import Clues, File
from drills.making.weights import is_module, refuse_if_too_many, seed_everything, weights_of

GROUPS = re.compile(r"(?i)subsets|power_?set|combination|group|three_?sum|triplets|components")
ARRANGEMENTS = re.compile(r"(?i)permut|generate_?paren|queens|partitions")
FROM_A_SET = r"return (?:list|tuple)\((?:set\(|\{[^:]*\}|\w+ [&|^-] \w+\))"
# A function that picks one answer, where there could be several as good.
PICKS = r"(?i)def \w*(?:two_?sum|pair|longest|shortest|most|mode|major|closest|peak|lcs|frequent)"
RANDOM = (
    "it gives different results on the same input, so no solution could be told to be right. "
    "Pass the random numbers in as an argument"
)
LIMIT_S = 5.0


def has_weights(oracle: Oracle) -> bool:
    example, found = oracle.made.examples[0], []

    def look() -> None:
        one, other = (oracle.instance(example, seed) for seed in (1, 2))
        ours, theirs = weights_of(one), weights_of(other)
        is_drawn = any(not np.array_equal(ours[name], theirs[name]) for name in ours)
        is_seeded = ours and re.search(r"default_rng|RandomState|seed\(", oracle.source)
        found.extend([one] * bool(is_module(one) or is_drawn or is_seeded))

    Solution(oracle.function).attempt(look, limit=LIMIT_S)
    for instance in found:
        refuse_if_too_many(instance)
    return bool(found)


def described(oracle: Oracle, file: File, clues: Clues) -> Made:
    oracle.made = made = replace(oracle.made, in_place=tuple(_changed_in_place(oracle)))
    if made.is_class:
        for name in _attributes_shown(file, oracle.name):
            oracle.made = replace(made, attributes=(*made.attributes, name))
            outcomes = [oracle.attempt(example, LIMIT_S) for example in made.examples]
            if not any(outcome.raised or unfit(outcome.value) for outcome in outcomes):
                made = oracle.made
        oracle.made = made
    answers = _steady_answers(oracle)
    if all(leaf is None for answer in answers for _, leaf in leaves(answer)) and any(
        answer is None or made.is_class for answer in answers
    ):
        raise Refused("it returns nothing and changes no argument, so there is nothing to compare")
    is_nested = any(isinstance(a, list) and a and isinstance(a[0], list | str) for a in answers)
    is_grouped = is_nested and not made.is_class and bool(GROUPS.search(oracle.name))
    is_arranged = is_nested and not made.is_class and bool(ARRANGEMENTS.search(oracle.name))
    is_free = is_grouped or is_arranged or (not made.is_class and _gives_a_set(oracle, clues))
    return replace(
        made,
        any_order=is_free and not clues.has(r"return sorted\("),
        any_inner_order=is_grouped,
        non_answers=tuple(_non_answers(made, answers, file.definitions[oracle.name], clues)),
    )


def _steady_answers(oracle: Oracle) -> list[Any]:
    runs = []
    for seed in range(4):
        seed_everything(seed)
        runs.append([oracle.attempt(example, LIMIT_S).value for example in oracle.made.examples])
    if not all(same(run, runs[0]) for run in runs):
        raise Refused(RANDOM)
    return runs[0]


def _changed_in_place(oracle: Oracle) -> Iterator[str]:
    """Changing an argument is the job only where nothing is returned."""
    made, found = oracle.made, set[str]()

    def plain(value: Any) -> Any:
        return observe(oracle.dialect.write_nodes(value), sets=True)

    def look() -> None:
        for example in made.examples:
            before, after = oracle.build(example), oracle.build(example)
            result = oracle.perform(oracle.function, after)
            parts: Any = zip(made.parameters, before, after, [result] * len(after), strict=True)
            if made.is_class:
                names = [call[0] for call in before[-1]]
                parts = zip(names, before[-1], after[-1], result, strict=False)
            found.update(n for n, a, b, got in parts if got is None and plain(a) != plain(b))

    Solution(oracle.function).attempt(look, limit=LIMIT_S)
    yield from sorted(found)


def _attributes_shown(file: File, name: str) -> list[str]:
    """Those that the class sets, and that the demo looks at."""
    own = [n for n in ast.walk(file.definitions[name]) if isinstance(n, ast.Attribute)]
    stored = {n.attr for n in own if isinstance(n.ctx, ast.Store)}
    demos = (s for s in file.statements if not isinstance(s, ast.ClassDef))
    read = (n for statement in demos for n in ast.walk(statement) if isinstance(n, ast.Attribute))
    return list(dict.fromkeys(n.attr for n in read if n.attr in stored and n.attr[0] != "_"))


def _gives_a_set(oracle: Oracle, clues: Clues) -> bool:
    sets = re.findall(r"(\w+) = (?:set\(|\{[^:}]+\})", clues.code)
    if clues.has(FROM_A_SET) or any(
        clues.has(rf"return (?:list\()?{name}\)?\n?$") for name in sets
    ):
        return True
    return clues.has(r"return (?:set\(|\{[^:}]+\})")


def _non_answers(
    made: Made, answers: list[Any], definition: ast.AST, clues: Clues
) -> Iterator[Any]:
    is_numeric = all(form.is_number for family in made.families for form in family.forms)
    if None not in answers and not clues.has("return None"):
        yield None
    if [] not in answers and ast.unparse(definition).endswith("\n    return []"):
        yield []
    if (
        is_numeric and "" not in answers and all(isinstance(a, str) for a in answers)
    ):  # such as the digits of 0
        yield ""
    if not any(map(has_infinity, answers)):
        yield math.inf


def reversal(oracle: Oracle, clues: Clues, nodes: NodeDrawer) -> Reversal:
    """How reversing maps each example's answer, if it does, and if that is no accident."""
    made = oracle.made
    family = made.families[0]
    is_ordered = any(rule.name in ("sorted", "rotated") for rule in family.rules)
    if made.is_class or is_ordered or not clues.has(PICKS) or clues.has("(?i)first|last|prefix"):
        return ""
    drawer = Drawer(family, clues, Random(3), nodes)
    drawn = [one for turn in range(60) if (one := drawer.fresh(3 + turn % 4))]

    def share(inputs: Any, how: Reversal) -> float:
        outcomes = [(one, oracle.attempt(one, LIMIT_S / 50)) for one in inputs]
        kept = [survives(oracle, family, one, o.value, how) for one, o in outcomes if o.value]
        return sum(kept) / len(kept) if kept else 0

    ways: tuple[Reversal, ...] = ("same", "mirrored", "reversed")
    shares = {how: share(drawn, how) for how in ways if share(family.examples, how) >= 0.5}
    best = max(shares, key=lambda how: shares[how], default=ways[0])
    return best if 0.4 <= shares.get(best, 0) < 1 else ""

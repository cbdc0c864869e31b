"""Faults that show in a crash or in the links of a result: of lists, trees, graphs and grids."""

import ast
import re
from collections import Counter
from dataclasses import replace

from algorithms.probes.evidence import ProblemEvidence, Suspicion, Test, if_usual, nearly_all
from algorithms.probes.symptoms import wording
from algorithms.specs.answers import misfit
from algorithms.specs.flaws import Flaw, Flawed
from algorithms.specs.graphs import Adjacency, Edges
from algorithms.specs.grids import Grid, Matrix
from algorithms.specs.intervals import Queries
from algorithms.specs.kind import Trait, flatten
from algorithms.specs.linked import LinkedList
from algorithms.specs.trees import Tree
from algorithms.trial import ProblemTrial

FLAWS = {
    Flaw.LOOPS: "stale-link",
    Flaw.SHARES: "shared-object",
    Flaw.COPIED_TWICE: "visited-set",
    Flaw.NOT_A_NODE: "wrong-return",
    Flaw.NEW_NODE: "wrong-return",
    Flaw.NOT_TEXT: "wrong-return",
}
CRASHES = {
    r"'NoneType' object has no attribute '(val|next|prev|left|right|neighbors)'": "missing-node",
    r"^IndexError: pop from (an )?empty|^KeyError: '(pop from an empty|dictionary is empty)": (
        "empty-stack"
    ),
    r"(changed size|mutated) during iteration": "changed-while-looping",
}


def broken_links(evidence: ProblemEvidence) -> Suspicion | None:
    def has(flaw: Flaw) -> Test:
        return lambda trial: isinstance(trial.got, Flawed) and trial.got.flaw is flaw

    found = (if_usual(evidence, code, has(flaw), 0.6) for flaw, code in FLAWS.items())
    return next(filter(None, found), None)


def telling_crash(evidence: ProblemEvidence) -> Suspicion | None:
    def raises(pattern: str) -> Test:
        return lambda trial: bool(re.search(pattern, str(trial.raised or "")))

    found = (if_usual(evidence, code, raises(text), 0.6) for text, code in CRASHES.items())
    return next(filter(None, found), None)


def unchanged(evidence: ProblemEvidence) -> Suspicion | None:
    cases = evidence.bench.cases
    if not cases.changes:
        return None
    place = list(cases.specs).index(cases.changes)
    same = nearly_all(evidence.short, lambda trial: trial.gave(trial.arguments[place]), 1)
    return Suspicion("not-in-place") if same else None


def endless_search(evidence: ProblemEvidence) -> Suspicion | None:
    """A search that ends on every graph with no cycle has lost track of where it has been."""

    def overflows(trial: ProblemTrial) -> bool:
        return trial.error == "RecursionError"

    def circles(trial: ProblemTrial) -> bool:
        return (overflows(trial) or trial.ran_out) and Trait.CYCLE in trial.traits

    kinds = evidence.bench.cases.kinds
    if found := if_usual(evidence, "visited-set", circles, 1):
        return found
    if not nearly_all(evidence.telling, overflows):
        return None
    goes_both_ways = any(isinstance(kind, Grid | Matrix | Edges | Adjacency) for kind in kinds)
    code = "visited-set" if goes_both_ways else "base-case"
    return Suspicion(code, overflows, wording(code, "endless-recursion"))


def off_the_grid(evidence: ProblemEvidence) -> Suspicion | None:
    kinds = evidence.bench.cases.kinds
    if not isinstance(kinds[0], Grid | Matrix) or isinstance(kinds[-1], Queries):
        return None
    if all(Trait.OBLONG in trial.traits for trial in evidence.failures):
        return None
    return if_usual(evidence, "grid-bounds", lambda trial: trial.error == "IndexError")


def levels_regrouped(evidence: ProblemEvidence) -> Suspicion | None:
    """A tree's values come in the right order, and are cut into the wrong lists."""

    def regrouped(trial: ProblemTrial) -> bool:
        nested = isinstance(trial.expected, list) and all(type(i) is list for i in trial.expected)
        return (
            nested
            and flatten(trial.got) == flatten(trial.expected)
            and not misfit(trial.got, trial.expected)
        )

    is_tree = isinstance(evidence.bench.cases.kinds[0], Tree)
    return if_usual(evidence, "level-boundary", regrouped) if is_tree else None


def shrinks_under_its_loop(evidence: ProblemEvidence) -> Suspicion | None:
    """An index runs out, inside a loop over the positions of a list that the loop takes from."""
    lines: set[int | None] = set()
    for loop in ast.walk(ast.parse(evidence.bench.solution.source)):
        if isinstance(loop, ast.For) and (
            over := re.search(r"len\((\w+)\)", ast.unparse(loop.iter))
        ):
            takes = rf"\b{over[1]}\.(pop|remove)\(|del {over[1]}\["
            if re.search(takes, ast.unparse(loop)):
                lines.update(range(loop.lineno, (loop.end_lineno or 0) + 1))

    def overran(trial: ProblemTrial) -> bool:
        return bool(trial.raised and trial.error == "IndexError" and trial.raised.line in lines)

    found = if_usual(evidence, "changed-while-looping", overran, 0.5)
    return found and replace(found, wording=wording("changed-while-looping", "list-shrinks"))


def nodes_lost(evidence: ProblemEvidence) -> Suspicion | None:
    """The result is cut off, at times by more than the one node that a short loop would miss."""

    def lost(trial: ProblemTrial) -> int:
        if not isinstance(trial.got, list) or Counter(flatten(trial.got)) - Counter(
            flatten(trial.expected)
        ):
            return 0
        return len(trial.expected) - len(trial.got)

    if not isinstance(evidence.bench.cases.result_kind, LinkedList):
        return None
    if not any(trial.got and lost(trial) > 1 for trial in evidence.failures):
        return None
    found = if_usual(evidence, "lost-pointer", lambda trial: lost(trial) > 0)
    return found and replace(found, wording=wording("lost-pointer", "nodes-lost"))

"""Watching a solution's loops as it runs."""

import ast
import sys
from functools import cache
from types import FrameType
from typing import Any

from algorithms.probes.evidence import ProblemEvidence, Suspicion, nearly_all
from algorithms.probes.symptoms import wording
from algorithms.running import RunningBench
from algorithms.trial import ProblemTrial
from drills.core.solution import FILE_NAME


def returns_early(evidence: ProblemEvidence) -> Suspicion | None:
    """A loop is left by a return in its first turn, and no input ever gives it a second."""
    bench = evidence.bench
    if bench.has_hung:
        return None
    watched = cache(lambda place: _lines_run(bench, evidence.short[place]))
    for header, exits in _loops_with_a_return(bench.solution.source):
        runs = map(watched, range(len(evidence.short)))
        if not all(lines.count(header) <= 1 and bench.has_time for lines in runs):
            continue

        def left(trial: ProblemTrial, exits: set[int] = exits) -> bool:
            return not trial.raised and not exits.isdisjoint(_lines_run(bench, trial))

        if nearly_all(evidence.telling, left):
            return Suspicion("wrong-return", left, wording("wrong-return", "returns-early"))
    return None


def _loops_with_a_return(source: str) -> list[tuple[int, set[int]]]:
    """Each such loop's first line, which runs once a turn, and the lines of its returns."""
    loops = []
    for loop in ast.walk(ast.parse(source)):
        if isinstance(loop, ast.For | ast.While):
            inside = (node for statement in loop.body for node in ast.walk(statement))
            if exits := {node.lineno for node in inside if isinstance(node, ast.Return)}:
                loops.append((loop.lineno, exits))
    return loops


def _lines_run(bench: RunningBench, trial: ProblemTrial) -> list[int]:
    lines: list[int] = []

    def watch(frame: FrameType, event: str, _: Any) -> Any:
        # Comprehensions and lambdas share lines with the code around them.
        if frame.f_code.co_filename != FILE_NAME or frame.f_code.co_name.startswith("<"):
            return None
        if event == "line":
            lines.append(frame.f_lineno)
        return watch

    earlier = sys.gettrace()
    sys.settrace(watch)
    try:
        bench.again(trial.target)
    finally:
        sys.settrace(earlier)
    return lines

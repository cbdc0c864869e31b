"""What points at a line before any edit is tried."""

import ast
from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import sqrt

from drills.core.edits.additions import EMPTY
from drills.core.edits.code import Code
from drills.core.locating.suspects import Grounds
from drills.core.tracing.recording import LineEvent, LineRecording
from drills.core.tracing.tester import TestedRun
from drills.core.tracing.watched import variables_in

# A line, why, and how much. A weight adds to a line's score as an edit's rarity takes from it.
type Sign = tuple[int, Grounds, float]
# More than an edit that empties it on each call.
SURELY_SHARED = 12
MUTABLE = ast.List | ast.Dict | ast.Set | ast.Call | ast.ListComp | ast.BinOp


class Signs:
    def __init__(self, code: Code, signs: Sequence[Sign]) -> None:
        self._signs: dict[int, dict[Grounds, float]] = defaultdict(dict)
        self._code = code
        for line, grounds, weight in signs:
            self._signs[line][grounds] = self._signs[line].get(grounds, 0) + weight

    @property
    def lines(self) -> list[int]:
        return [line for line in self._signs if self.weight(line) > 0]

    def weight(self, line: int) -> float:
        return sum(self._about(line).values())

    def grounds(self, line: int) -> Grounds:
        signs = self._about(line)
        return max(signs, key=signs.__getitem__)

    def _about(self, line: int) -> dict[Grounds, float]:
        first = self._code.first_lines.get(line, line)
        return self._signs.get(first, {}) | self._signs.get(line, {})


def coverage(failing: Sequence[LineRecording], passing: Sequence[LineRecording]) -> Iterator[Sign]:
    """Ochiai's measure, above or below that of a line which every input runs."""
    everywhere = sqrt(len(failing) / (len(failing) + len(passing)))
    for statement in dict.fromkeys(node for each in failing for node in each.counts):
        bad, good = (sum(statement in r.counts for r in group) for group in (failing, passing))
        measure = bad / sqrt(len(failing) * (bad + good))
        if measure != everywhere:
            yield statement.lineno, Grounds.ONLY_FAILING, max(-0.6, 2.5 * (measure - everywhere))


def crash(code: Code, run: TestedRun, recording: LineRecording) -> Iterator[Sign]:
    """The line that raised or loops, and the lines that feed it."""
    raised = run.trial.outcome.raised
    if run.unfinished:
        loops = [node for node in recording.counts if isinstance(node, ast.While)]
        if endless := max(loops, key=recording.counts.__getitem__, default=None):
            yield endless.lineno, Grounds.LOOPS, 1
            yield from _feeding(endless, recording, Grounds.LOOPS, 0.7)
            return
    if raised and raised.line:
        endlessly = run.unfinished or raised.kind == "RecursionError"
        misspelt = raised.kind in ("NameError", "AttributeError")
        grounds = Grounds.LOOPS if endlessly else Grounds.RAISED
        yield raised.line, grounds, 0.4 if endlessly else 2 if misspelt else 1.2
        first = code.first_lines.get(raised.line)
        for statement in recording.counts:
            if statement.lineno == first:
                yield from _feeding(statement, recording, Grounds.FEEDS_ERROR, 0.5)


def _feeding(
    user: ast.stmt, recording: LineRecording, grounds: Grounds, weight: float
) -> Iterator[Sign]:
    for statement in recording.counts:
        sets = {name for name, is_set in variables_in(statement).items() if is_set}
        if statement is not user and sets & variables_in(user).keys():
            yield statement.lineno, grounds, weight


def first_not_finite(recording: LineRecording, right: Sequence[LineRecording]) -> Iterator[Sign]:
    """Masks and first values are infinite on purpose, so an inf counts only if no one meant it."""
    meant = {word for each in right[:1] for event in each.events for word in event.not_finite}
    for event in recording.events:
        words = event.not_finite - meant
        if isinstance(event.statement, ast.FunctionDef):
            meant |= words
        elif "nan" in words or (words and "inf" not in ast.unparse(event.statement)):
            yield event.statement.lineno, Grounds.NOT_FINITE, 1
            yield from _feeding(event.statement, recording, Grounds.NOT_FINITE, 0.3)
            return


def straying(recording: LineRecording, right: Sequence[LineRecording]) -> Iterator[Sign]:
    """The first values that no right solution computes, and that lead to none that one does."""
    known = {n for each in right for event in each.events for part in event.numbers for n in part}
    own: set[float] = set()
    sources: dict[str, set[ast.stmt]] = defaultdict(set)
    cleared: set[ast.stmt] = set()
    strays: dict[ast.stmt, None] = {}
    for event in recording.events:
        statement, names = event.statement, variables_in(event.statement)
        behind = {statement}.union(*(sources[name] for name in names))
        if _is_sound(event, known, own):
            cleared |= behind
        elif event.numbers and not event.numbers[-1] <= known | own:
            strays[statement] = None
        own = own.union(*event.numbers)
        for name in (name for name, is_set in names.items() if is_set):
            sources[name] = behind
    strayed = [s for s in strays if s not in cleared and not isinstance(s, ast.FunctionDef)]
    for statement, weight in zip(strayed, (1.5, 0.5), strict=False):
        yield statement.lineno, Grounds.STRAYS, weight
    if strayed:
        yield from _feeding(strayed[0], recording, Grounds.STRAYS, 0.3)
        yield from ((statement.lineno, Grounds.STRAYS, -0.8) for statement in cleared)


def _is_sound(event: LineEvent, known: set[float], own: set[float]) -> bool:
    """It made new numbers, and a right solution makes them too."""
    return bool(event.numbers) and event.numbers[-1] <= known and not event.numbers[-1] <= own


def shared_state(code: Code) -> Iterator[Sign]:
    """For code that is right on its first call alone."""
    for node in ast.walk(code.tree):
        if isinstance(node, ast.arguments):
            defaults = (value for value in node.defaults if isinstance(value, MUTABLE))
            yield from ((value.lineno, Grounds.SHARED, SURELY_SHARED) for value in defaults)
        elif isinstance(node, ast.Assign | ast.AnnAssign) and not code.function_of(node):
            is_store = isinstance(node.value, ast.Call) or ast.unparse(node).endswith(EMPTY)
            yield node.lineno, Grounds.SHARED, SURELY_SHARED if is_store else 2

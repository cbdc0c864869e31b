"""What a solution did on some inputs: the lines that it ran and the values that they made."""

import ast
import math
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from drills.core.edits.code import Code
from drills.core.edits.sorts import Sort, Span, sort_of, span
from drills.core.tracing.tester import Tester
from drills.core.tracing.values import as_array, brief, is_data, not_finite
from drills.core.tracing.watched import (
    MISSING,
    Watched,
    Watcher,
    value_of,
    variables_in,
    watching,
)
from drills.core.trial import Target

MOST_EVENTS = 250
MOST_NUMBERS = 400
WATCHED_STEPS = 3_000


@dataclass
class LineEvent:
    """One run of one statement."""

    statement: ast.stmt
    # The fractions in each value that it computed, the inner ones first.
    numbers: list[frozenset[float]] = field(default_factory=list)
    not_finite: set[str] = field(default_factory=set)


@dataclass
class LineRecording:
    # How often each statement ran.
    counts: dict[ast.stmt, int] = field(default_factory=lambda: defaultdict(int))
    # The first of them, in the order in which they ended.
    events: list[LineEvent] = field(default_factory=list)
    # The values that each variable took.
    held: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))


class Recorder(Watcher):
    """Runs one file on any number of inputs, and learns the sort of each of its values."""

    def __init__(self, tester: Tester, code: Code) -> None:
        self.code = code
        self.sorts: dict[Span | str, Sort] = defaultdict(lambda: Sort(0))
        watched = Watched(code, parts=True)
        self._tester, self._nodes = tester, watched.nodes
        self._recording, self._room = LineRecording(), 0
        with watching(Watcher()):
            self._solution = tester.load(watched.source)

    def record(self, target: Target, *, values: bool = True) -> LineRecording:
        self._recording, self._room = LineRecording(), MOST_EVENTS * values
        if self._solution:
            with watching(self):
                self._tester.run(self._solution, target, WATCHED_STEPS)
        return self._recording

    def begin(self, number: int) -> None:
        node: Any = self._nodes[number]
        self._recording.counts[node] += 1

    def see(self, number: int, value: Any) -> Any:
        if self._room:
            node = self._nodes[number]
            self.sorts[span(node)] |= sort_of(value)
            if not isinstance(node, ast.Name | ast.Constant):
                self._note(self.code.statement_of(node), value)
        return value

    def done(self, number: int) -> None:
        if not self._room:
            return
        node, frame = self._nodes[number], sys._getframe(1)
        assert isinstance(node, ast.stmt)
        for name, is_set in variables_in(node).items():
            if (value := value_of(name, frame)) is not MISSING:
                self.sorts[name] |= sort_of(value)
                if is_data(value) and (is_set or isinstance(node, ast.Expr)):
                    self._recording.held[name].add(brief(value))
                    if isinstance(node, ast.FunctionDef | ast.AugAssign):
                        self._note(node, value)

    def _note(self, statement: ast.stmt, value: Any) -> None:
        events = self._recording.events
        if not events or events[-1].statement is not statement:
            events.append(LineEvent(statement))
            self._room = max(0, self._room - 1)
        fractions = (n for n in islice(_floats(value, 0), MOST_NUMBERS) if math.isfinite(n))
        if numbers := frozenset(float(f"{abs(n):.5g}") for n in fractions if 4 * n % 1):
            events[-1].numbers.append(numbers)
        events[-1].not_finite |= not_finite(value)


def _floats(value: Any, depth: int) -> Iterator[float]:
    if isinstance(value, float):
        yield value
    elif (array := as_array(value)) is not None:
        if array.dtype.kind == "f":
            yield from array.ravel()[:MOST_NUMBERS].tolist()
    elif depth < 3 and isinstance(value, list | tuple | dict):
        for item in islice(value.values() if isinstance(value, dict) else value, 30):
            yield from _floats(item, depth + 1)

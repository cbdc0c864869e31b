"""Recording the learner's lines as they run, each with the values that it made."""

import ast
import sys
from dataclasses import dataclass, field, replace
from time import process_time
from types import FrameType
from typing import Any

from drills.core.tracing.folding import Scope, folded
from drills.core.tracing.fuel import OutOfFuel
from drills.core.tracing.trace import Trace, TraceStep
from drills.core.tracing.values import brief, is_data, not_finite, shape_of
from drills.core.tracing.watched import MISSING, Watched, Watcher, value_of, variables_in

MOST_RECORDED = 10_000
RECORDING_S = 1.5


@dataclass
class _Call:
    scope: Scope
    statement: ast.stmt
    # The current round of each loop.
    rounds: dict[ast.AST, Scope] = field(default_factory=dict)
    shown: dict[str, str] = field(default_factory=dict)


class Tracer(Watcher):
    def __init__(self, watched: Watched) -> None:
        self._code, self._nodes = watched.code, watched.nodes
        self._calls: dict[FrameType, _Call] = {}
        self._steps: list[tuple[Scope, TraceStep]] = []
        # The step that first made a nan, and the one that first made an inf.
        self._firsts: dict[str, int] = {}
        self._failure: BaseException | None = None
        self._deadline = process_time() + RECORDING_S
        self._stopped = False

    def trace(self) -> Trace:
        steps = self._steps.copy()
        for word, place in self._firsts.items():
            scope, step = steps[place]
            # An inf that leads to no nan, and is not returned, is a mask or a first "best so far".
            returned = any(word in text for text in steps[-1][1].values.values())
            if word == "nan" or (not step.first and ("nan" in self._firsts or returned)):
                steps[place] = scope, replace(step, first=word)
        note = f"Still running after {len(steps):,} steps, so the trace stops here."
        return Trace(folded(steps), note * self._stopped)

    def begin(self, number: int) -> None:
        call, node = self._calls[sys._getframe(1)], self._nodes[number]
        assert isinstance(node, ast.stmt)
        call.statement = node
        if isinstance(node, ast.While):
            self._next_round(call, node)
        elif isinstance(node, ast.For):
            call.rounds.pop(node, None)

    def see(self, number: int, value: Any) -> Any:
        frame, parent = sys._getframe(1), self._code.parents[self._nodes[number]]
        call = self._calls[frame]
        if isinstance(parent, ast.If | ast.While):
            value = bool(value)
            self._record(call, {"condition": value})
            if not value:
                call.rounds.pop(parent, None)
        else:
            self._record(call, {type(parent).__name__.lower(): value})
        return value

    def done(self, number: int) -> None:
        frame, node = sys._getframe(1), self._nodes[number]
        assert isinstance(node, ast.stmt)
        if isinstance(node, ast.FunctionDef):
            self._enter(frame, node)
        call = self._calls[frame]
        call.statement = node
        if isinstance(node, ast.For):
            self._next_round(call, node)
        values = {
            name: value
            for name, value in self._values(frame, node).items()
            if variables_in(node)[name] or _has_changed(call, name, value)
        }
        if values or not isinstance(getattr(node, "value", None), ast.Yield):
            self._record(call, values)
        if isinstance(node, ast.Break):
            call.rounds.pop(self._loops(node)[0], None)

    def fail(self) -> None:
        frame, error = sys._getframe(1), sys.exception()
        if isinstance(error, Exception) and error is not self._failure and frame in self._calls:
            call = self._calls[frame]
            raised = f"{type(error).__name__}: {brief(str(error))[1:-1]}".removesuffix(": ")
            self._record(call, self._values(frame, call.statement), raised)
            self._failure = error

    def _enter(self, frame: FrameType, function: ast.FunctionDef) -> None:
        above = frame.f_back
        while above and above not in self._calls:
            above = above.f_back
        parent = self._scope(self._calls[above]) if above else None
        self._calls[frame] = _Call(Scope(parent, parent.depth + 1 if parent else 0), function)

    def _loops(self, node: ast.stmt) -> list[ast.AST]:
        around = (node, *self._code.above(node))
        return [up for up in around if isinstance(up, ast.For | ast.While)]

    def _scope(self, call: _Call, outside: ast.AST | None = None) -> Scope:
        loops = (up for up in self._loops(call.statement) if up is not outside)
        return next((call.rounds[loop] for loop in loops if loop in call.rounds), call.scope)

    def _next_round(self, call: _Call, loop: ast.stmt) -> None:
        rounds = call.rounds[loop].rounds if loop in call.rounds else []
        call.rounds[loop] = Scope(self._scope(call, loop), call.scope.depth, rounds, len(rounds))
        rounds.append(call.rounds[loop])

    def _values(self, frame: FrameType, node: ast.stmt) -> dict[str, Any]:
        values = ((name, value_of(name, frame)) for name in variables_in(node))
        return {name: value for name, value in values if value is not MISSING and is_data(value)}

    def _record(self, call: _Call, values: dict[str, Any], raised: str = "") -> None:
        if len(self._steps) >= MOST_RECORDED or process_time() > self._deadline:
            self._stopped = True
            raise OutOfFuel
        node = call.statement
        texts = {name: brief(value) for name, value in values.items()}
        shapes = {name: shape for name, value in values.items() if (shape := shape_of(value))}
        call.shown |= texts
        code = self._code.lines[node.lineno - 1].decode().strip()
        step = TraceStep(node.lineno, code, texts, shapes, call.scope.depth, raised=raised)
        if not isinstance(node, ast.FunctionDef):
            for word in not_finite(list(values.values())):
                self._firsts.setdefault(word, len(self._steps))
        self._steps.append((self._scope(call), step))


def _has_changed(call: _Call, name: str, value: Any) -> bool:
    """A call such as `stack.pop()` changes what it does not assign."""
    if isinstance(value, int | float | str | None) or isinstance(call.statement, ast.For):
        return False
    return call.shown.get(name) != brief(value)

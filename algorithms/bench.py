"""Calling one solution on many inputs, against the clock."""

import marshal
import time
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from algorithms import leetcode
from algorithms.problem import Problem
from algorithms.results import plain, same, tidy
from algorithms.specs.cases import Cases, length
from algorithms.specs.kind import Arguments, Trait
from drills.core.solution import CALL_LIMIT_S, Outcome, Solution
from drills.core.verdict import Example, Halt, Raised

# No optional work starts later than this, which leaves room under the harness's 4.5 s.
LAST_START_S = 3.2
SHORT = 16
SHORT_CALL_LIMIT_S = 2.0
# Once a solution has hung, waiting that long again would leave no time to find out why.
HUNG_CALL_LIMIT_S = 0.008


@dataclass(frozen=True)
class Trial:
    """One call and how it went. `got` is plain, and in the order that it was returned."""

    cases: Cases
    label: str
    arguments: Arguments
    expected: Any
    got: Any
    raised: Raised | None
    printed: str
    hung: bool

    @cached_property
    def failed(self) -> bool:
        return not self.gave(self.expected)

    @cached_property
    def traits(self) -> frozenset[Trait]:
        return self.cases.traits(self.arguments)

    def gave(self, answer: Any) -> bool:
        cases = self.cases
        return not self.raised and same(cases, tidy(cases, self.got), tidy(cases, answer))


class Bench:
    def __init__(self, problem: Problem, source: str) -> None:
        self._start = time.monotonic()
        self.problem = problem
        self.cases = problem.cases
        self.source = source
        self.solution = self.load()
        self.has_hung = False

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._start

    @property
    def has_time(self) -> bool:
        return self.elapsed < LAST_START_S

    def load(self, given: Mapping[str, Any] | None = None) -> Solution:
        """Run the learner's file afresh."""
        return leetcode.load(self.problem.exercise, self.source, given)

    def answer(self, arguments: Arguments) -> Any:
        return plain(self.cases.brute_force(*copy(arguments)), sets=True)

    def run(self, arguments: Arguments, label: str = "", on: Solution | None = None) -> Trial:
        return self.compare(arguments, self.answer(arguments), label, on)

    def run_within(self, arguments: Arguments, label: str, seconds: float) -> Trial | None:
        """For an input on which a right solution may run out of time or memory: then None."""
        shown = ", ".join(map(repr, arguments))
        try:
            outcome = self.solution.call(*copy(arguments), label=label, shown=shown, limit=seconds)
        except Halt:
            return None
        if outcome.error_type is MemoryError:
            return None
        return self._trial(arguments, self.answer(arguments), label, outcome, hung=False)

    def run_all(self, inputs: Iterable[Arguments], seconds: float) -> Iterator[Trial]:
        """Stop early rather than run past these many seconds."""
        end = min(self.elapsed + seconds, LAST_START_S)
        for arguments in inputs:
            if self.elapsed > end:
                return
            yield self.run(arguments)

    def compare(
        self, arguments: Arguments, expected: Any, label: str = "", on: Solution | None = None
    ) -> Trial:
        outcome, hung = self._call(on or self.solution, arguments, label)
        return self._trial(arguments, expected, label, outcome, hung)

    def _trial(
        self, arguments: Arguments, expected: Any, label: str, outcome: Outcome, hung: bool
    ) -> Trial:
        got = plain(outcome.value, self.cases.any_order)
        return Trial(
            self.cases, label, arguments, expected, got, outcome.raised, outcome.printed, hung
        )

    def _call(self, solution: Solution, arguments: Arguments, label: str) -> tuple[Outcome, bool]:
        limit = CALL_LIMIT_S
        if length(arguments) <= SHORT:
            limit = HUNG_CALL_LIMIT_S if self.has_hung else SHORT_CALL_LIMIT_S
        shown = ", ".join(map(repr, arguments))
        while True:
            before = time.process_time()
            try:
                return solution.call(*copy(arguments), label=label, shown=shown, limit=limit), False
            except Halt as halt:
                # A busy machine can use up a short limit without ever running the call.
                if time.process_time() - before < limit / 2 and limit < 8 * HUNG_CALL_LIMIT_S:
                    limit *= 2
                    continue
                self.has_hung = True
                stopped = halt.verdict.example or Example()
                raised = replace(stopped.raised or Raised("Still running", ""), message="stopped")
                return Outcome(None, raised, stopped.printed), True


def copy(arguments: Arguments) -> Arguments:
    """A deep copy, many times quicker than copy.deepcopy. Version 2 shares no list twice."""
    copied: Arguments = marshal.loads(marshal.dumps(arguments, 2))
    return copied

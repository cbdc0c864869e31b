"""Running solutions to a problem: in LeetCode's form or ours, on nodes, and deep in recursion."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from algorithms import leetcode, pasted
from algorithms.problem import load_problem
from algorithms.specs.cases import Cases
from algorithms.specs.groups import SHORT, survey
from algorithms.specs.nodes import USUAL_CLASSES
from algorithms.trial import ProblemTrial
from drills.core.bench import Bench
from drills.core.exercise import Exercise
from drills.core.solution import CALL_LIMIT_S, Solution
from drills.core.spec import Arguments
from drills.core.trial import Group, Target

SHORT_CALL_LIMIT_S = 2.0
# Once a solution has hung, waiting that long again would leave no time to find out why.
HUNG_CALL_LIMIT_S = 0.008
DEEPEST_RECURSION = 100_000


class RunningBench(Bench[Cases, ProblemTrial]):
    """The part of a problem's bench that the probes use."""

    def __init__(self, exercise: Exercise, source: str, earlier: Mapping[str, str] = {}) -> None:
        self.problem = load_problem(exercise)
        super().__init__(exercise, pasted.unindented(source), earlier)
        in_form = isinstance(self.solution, leetcode.Program) and self.solution.in_leetcode_form
        self.as_on_leetcode = in_form and exercise.leetcode is not None
        # The contract by which this solution is judged.
        self.cases = self.contract.on_leetcode if self.as_on_leetcode else self.contract
        self.has_hung = False

    def load_contract(self) -> Cases:
        return self.problem.cases

    def load(self, source: str, given: Mapping[str, Any] | None = None) -> Solution:
        with _room_to_recurse(0):
            return leetcode.load(self.exercise, source, given)

    def answer(self, arguments: Arguments) -> Any:
        with _room_to_recurse(DEEPEST_RECURSION):
            return self.cases.answer(arguments)

    def target(self, arguments: Arguments, label: str = "") -> Target:
        return Target(self.cases, label, arguments, self.comparable(self.answer(arguments)))

    def run(
        self, target: Target, on: Solution | None = None, limit: float = CALL_LIMIT_S
    ) -> ProblemTrial:
        solution, arguments = on or self.solution, target.arguments
        classes = solution.classes if isinstance(solution, leetcode.Program) else USUAL_CLASSES
        if self.cases.size(arguments) <= SHORT:
            limit = min(limit, SHORT_CALL_LIMIT_S)
        # A recursion may go one call deep for each item, or for each unit of an amount.
        depth = 3 * (len(target.text) + sum(abs(n) for n in arguments if type(n) is int))
        with _room_to_recurse(depth):
            outcome = solution.attempt(
                lambda: self.cases.result_of(
                    solution.function, self.cases.build(arguments, classes)
                ),
                target.label,
                target.text,
                limit,
            )
        return ProblemTrial(target, outcome, outcome.value)

    def kept(self, name: str, group: Group) -> Group:
        """The group as this process first drew it for this contract, with its answers kept."""
        # An answer is known by its tuple, so the two contracts must not share one.
        own = Group(((label, (*arguments,)) for label, arguments in group.inputs), group.fewest)
        return self.fixed(f"{name} {self.as_on_leetcode}", lambda: [own])[0]

    def surveyed(self) -> Iterator[Target]:
        """The small inputs on which a failure is explained."""
        group = self.kept("survey", Group(("", arguments) for arguments in survey(self.cases)))
        return (self._graded(arguments, label) for label, arguments in group.inputs)

    def probe(self, arguments: Arguments, on: Solution | None = None) -> ProblemTrial:
        return self.again(self.target(arguments), on)

    def again(self, target: Target, on: Solution | None = None) -> ProblemTrial:
        """Run for the sake of a diagnosis, which does not wait long for code that has hung."""
        trial = self.run(target, on, self.patience(target, self.call_limit))
        self.has_hung |= trial.ran_out
        return trial

    def patience(self, target: Target, usual: float) -> float:
        brief = self.has_hung and self.cases.size(target.arguments) <= SHORT
        return HUNG_CALL_LIMIT_S if brief else usual


@contextmanager
def _room_to_recurse(depth: int) -> Iterator[None]:
    """LeetCode lets code recurse deeply. A recursion that never ends should still stop soon."""
    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(usual + min(depth, DEEPEST_RECURSION))
    try:
        yield
    finally:
        sys.setrecursionlimit(usual)

"""Where solutions to one exercise are loaded and tried. This runs only in the child process."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, cast

from drills.core import report
from drills.core.clock import CLOCK
from drills.core.contract import Contract
from drills.core.earlier import Earlier
from drills.core.errors import BrokenContent, Refused
from drills.core.exercise import SOLUTIONS, Exercise, KnownWrong, load_exercise
from drills.core.observation import Foreign, leaves
from drills.core.solution import CALL_LIMIT_S, Solution, load_solution
from drills.core.spec import Arguments
from drills.core.trial import REPLAYED, Diagnosis, Group, Target, Trial
from drills.core.verdict import AGREES, Example, Halt, Verdict

BENCHES = {"drill": "drills.arrays.bench:DrillBench", "problem": "algorithms.bench:ProblemBench"}
FAILURES_PER_GROUP = 8
# Past this, a group that allows it goes on only to its fewest inputs.
GROUP_S = 0.5
DIAGNOSIS_S = 2.0
# A known wrong solution is quick, unless hanging is its fault.
KNOWN_LIMIT_S = 0.25
THINNED = "Your code is slow, so each group of inputs was cut short."


class Bench[C: Contract, T: Trial](ABC):
    def __init__(self, exercise: Exercise, source: str, earlier: Mapping[str, str] = {}) -> None:
        self.exercise, self.source = exercise, source
        self.contract = self.load_contract()
        self.earlier = Earlier(earlier, exercise)
        self.solution = self.load(source)
        # About the grading as a whole.
        self.notes: list[str] = []
        self._targets: dict[int, list[Target]] = {}
        self._known: dict[KnownWrong, Solution] = {}
        self._known_trials: dict[tuple[KnownWrong, Target], T] = {}
        self.start_diagnosis()

    @abstractmethod
    def load_contract(self) -> C:
        """Run the exercise's cases.py."""

    @abstractmethod
    def answer(self, arguments: Arguments) -> Any:
        """The observation that a right solution gives."""

    @abstractmethod
    def groups(self, seed: int, replays: Sequence[str] = ()) -> Iterable[Group]:
        """The inputs that decide a verdict. `replays` are inputs that caught the learner before."""

    @abstractmethod
    def sample(self, seed: int, count: int) -> Iterator[Arguments]:
        """Random legal inputs from tiny to long, drawn apart from the graded ones."""

    @abstractmethod
    def diagnose(self, trials: Sequence[T]) -> Diagnosis[T]:
        """Name what is wrong, from every trial that ran. At least one has failed."""

    def load(self, source: str) -> Solution:
        """Load any solution as the learner's is loaded, or raise Halt."""
        with self.earlier.in_use():
            return load_solution(source, self.exercise.function)

    def target(self, arguments: Arguments, label: str = "") -> Target:
        return Target(self.contract, label, arguments, self.comparable(self.answer(arguments)))

    def comparable(self, expected: Any) -> Any:
        if type(expected) in (int, bool, float, str):
            return expected
        for place, leaf in leaves(expected):
            if isinstance(leaf, Foreign):
                raise BrokenContent(
                    f"{self.exercise.folder}: the answer holds {leaf.kind}"
                    f"{f' at {place}' if place else ''}, which cannot be compared. "
                    "Return numbers, text, lists and dicts."
                )
        return expected

    def targets(self, seed: int = 0) -> list[Target]:
        """Every graded input with its answer."""
        if seed not in self._targets:
            inputs = (pair for group in self.groups(seed) for pair in group.inputs)
            self._targets[seed] = [self.target(arguments, label) for label, arguments in inputs]
        return self._targets[seed]

    def replayed(self, replays: Sequence[str]) -> Iterator[tuple[str, Arguments]]:
        for text in replays:
            with suppress(Refused):
                yield REPLAYED, self.contract.parse(text)

    def run(self, target: Target, on: Solution | None = None, limit: float = CALL_LIMIT_S) -> T:
        """Try one input on the learner's solution, or `on` another. A hang is a trial too."""
        solution, built = on or self.solution, self.contract.build(target.arguments)
        outcome = solution.attempt(
            lambda: self.contract.observe(self.contract.perform(solution.function, built)),
            label=target.label,
            shown=target.text,
            limit=limit,
        )
        return cast(T, Trial(target, outcome, outcome.value))

    def first_failure(
        self, solution: Solution, targets: Iterable[Target], limit: float = CALL_LIMIT_S
    ) -> T | None:
        trials = (self.run(target, solution, limit) for target in targets)
        return next((trial for trial in trials if not trial.passed), None)

    def try_group(self, group: Group) -> list[T]:
        trials: list[T] = []
        failures, end = 0, CLOCK.now() + GROUP_S
        for label, arguments in group.inputs:
            if group.fewest is not None and len(trials) >= group.fewest and CLOCK.now() > end:
                self.notes += [THINNED] * (THINNED not in self.notes)
                break
            trials.append(trial := self.run(self.target(arguments, label)))
            failures += not trial.passed
            if trial.hung or (failures == FAILURES_PER_GROUP and group.fewest is not None):
                break
        return trials

    def start_diagnosis(self) -> None:
        self._diagnosis_ends = CLOCK.now() + DIAGNOSIS_S

    @property
    def has_time(self) -> bool:
        """For naming a mistake. Whether a solution passes never depends on this."""
        return CLOCK.now() < self._diagnosis_ends

    def known_trial(self, wrong: KnownWrong, target: Target) -> T:
        """What a known wrong solution does with this input."""
        if wrong not in self._known:
            try:
                self._known[wrong] = self.load(wrong.source)
            except Halt as halt:
                raised = halt.verdict.example and halt.verdict.example.raised
                raise BrokenContent(
                    f"{self.exercise.folder / SOLUTIONS}: each [[wrong]] source must run and "
                    f"define {self.exercise.function} ({raised or halt.verdict.summary})."
                ) from None
        if (wrong, target) not in self._known_trials:
            self._known_trials[wrong, target] = self.run(target, self._known[wrong], KNOWN_LIMIT_S)
        return self._known_trials[wrong, target]

    def twin(self, trials: Sequence[T]) -> KnownWrong | None:
        """The first known wrong solution that fails these inputs in the same way, and no others."""
        ordered = sorted(trials, key=lambda trial: trial.passed)
        if not ordered or ordered[0].passed:
            return None
        # Any two solutions that always crash behave alike, unless the message is compared.
        always_raises = all(trial.error for trial in ordered)

        def alike(wrong: KnownWrong, trial: T) -> bool:
            theirs = self.known_trial(wrong, trial.target)
            if always_raises and str(trial.outcome.raised) != str(theirs.outcome.raised):
                return False
            return self.has_time and trial.alike(theirs)

        known = self.exercise.known_wrong
        return next((wrong for wrong in known if all(alike(wrong, t) for t in ordered)), None)

    def summary(self, trial: T) -> str:
        return report.summary(trial)

    def example(self, trial: T) -> Example:
        return report.example(trial)

    def notes_on(self, trial: T) -> Iterable[str]:
        """What else the learner should know about the trial that is shown."""
        return ()

    def typed(self, text: str) -> Arguments:
        """Read an input that the learner typed, or raise Refused."""
        return self.contract.parse(text)

    def own_input(self, text: str) -> Verdict:
        """Set the solution's result on typed arguments beside the true one."""
        trial = self.run(self.target(self.typed(text), "your input"))
        summary = AGREES if trial.passed else self.summary(trial)
        notes = (*self.solution.notes, *self.notes_on(trial))
        return Verdict(report.status(trial), summary, (), self.example(trial), notes)

    @cached_property
    def reference(self) -> Solution:
        """With references standing in for every earlier drill."""
        earlier, self.earlier = self.earlier, Earlier({}, self.exercise)
        try:
            return self.load(self.exercise.reference)
        except Halt as halt:
            raised = halt.verdict.example and halt.verdict.example.raised
            where = f", line {raised.line}" if raised and raised.line else ""
            path = self.exercise.folder / "reference.py"
            raise BrokenContent(f"{path}{where}: {raised or halt.verdict.summary}") from None
        finally:
            self.earlier = earlier


def open_bench(folder: Path, source: str, earlier: Mapping[str, str] = {}) -> Bench[Any, Any]:
    """Load a solution to the exercise in `folder`, or raise Halt.

    `earlier` holds the learner's files for the drills that this one requires, by id.
    """
    exercise = load_exercise(folder)
    bench: Bench[Any, Any] = resolve_name(BENCHES[exercise.kind])(exercise, source, earlier)
    return bench

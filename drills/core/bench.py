"""Where solutions to one exercise are loaded and tried. This runs only in the child process."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, cast

from drills.core import report
from drills.core.clock import CLOCK
from drills.core.contract import Contract
from drills.core.earlier import REFERENCE, Earlier
from drills.core.errors import BrokenContent, Refused
from drills.core.exercise import SOLUTIONS, Exercise, KnownWrong, is_built_in, load_exercise
from drills.core.observation import Foreign, leaves
from drills.core.solution import CALL_LIMIT_S, Solution, load_solution
from drills.core.spec import Arguments
from drills.core.trial import REPLAYED, Diagnosis, Group, Target, Trial
from drills.core.verdict import AGREES, Example, Halt, Verdict

BENCHES = {"drill": "drills.arrays.bench:DrillBench", "problem": "algorithms.bench:ProblemBench"}
MADE_BENCHES = {
    "drill": "drills.arrays.made:MadeDrillBench",
    "problem": "algorithms.made_bench:MadeProblemBench",
}
FAILURES_PER_GROUP = 8
# Past this, a group that allows it goes on only to its fewest inputs.
GROUP_S = 0.5
DIAGNOSIS_S = 2.0
# A known wrong solution is quick, unless hanging is its fault.
KNOWN_LIMIT_S = 0.25
MOST_REHEARSED = 100
THINNED = "Your code is slow, so each group of inputs was cut short."


@dataclass
class Groundwork:
    """What is the same for every solution to an exercise, so that one process works it out once."""

    exercise: Exercise
    contract: Any = None
    # The groups that no seed changes, and the answers to their inputs, by the id of the arguments.
    fixed: dict[str, list[Group]] = field(default_factory=dict)
    answers: dict[int, Target | None] = field(default_factory=dict)
    known: dict[KnownWrong, Solution] = field(default_factory=dict)
    known_trials: dict[tuple[KnownWrong, Target, float], Any] = field(default_factory=dict)


class Bench[C: Contract, T: Trial](ABC):
    def __init__(self, exercise: Exercise, source: str, earlier: Mapping[str, str] = {}) -> None:
        self.exercise, self.source = exercise, source
        shared = _built_in(exercise.folder)
        self._ground = shared if shared and shared.exercise is exercise else Groundwork(exercise)
        self.contract: C = self._ground.contract or self.load_contract()
        self._ground.contract = self.contract
        self.earlier = Earlier(earlier, exercise)
        self.solution = self.load(source)
        # About the grading as a whole.
        self.notes: list[str] = []
        # When only the mistake's name is wanted: no hang is waited out, and no example shrunk.
        self.hurried = False
        self._targets: dict[int, list[Target]] = {}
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

    def fixed(self, name: str, make: Callable[[], Iterable[Group]]) -> list[Group]:
        """Groups that no seed changes. Their inputs are drawn, and answered, only once."""
        ground = self._ground
        if name not in ground.fixed:
            ground.fixed[name] = [Group(list(group.inputs), group.fewest) for group in make()]
            inputs = (pair for group in ground.fixed[name] for pair in group.inputs)
            ground.answers |= {id(arguments): None for _, arguments in inputs}
        return ground.fixed[name]

    def _graded(self, arguments: Arguments, label: str) -> Target:
        answers = self._ground.answers
        if id(arguments) not in answers:
            return self.target(arguments, label)
        target = answers[id(arguments)] = answers[id(arguments)] or self.target(arguments, label)
        return target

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
            self._targets[seed] = [self._graded(arguments, label) for label, arguments in inputs]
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
            trials.append(trial := self.run(self._graded(arguments, label), limit=self.call_limit))
            failures += not trial.passed
            if trial.hung or (failures == FAILURES_PER_GROUP and group.fewest is not None):
                break
        return trials

    def rehearse(self) -> Iterator[None]:
        """Answer the inputs that no seed changes, and try the known wrong solutions on them."""
        targets: list[Target] = []
        for label, arguments in (pair for group in self.groups(0) for pair in group.inputs):
            if id(arguments) in self._ground.answers and len(targets) < MOST_REHEARSED:
                targets.append(self._graded(arguments, label))
                _ = self.run(targets[-1]).passed
            yield
        for wrong in self.exercise.known_wrong:
            for target in targets:
                trial = self.known_trial(wrong, target)
                yield
                if not trial.passed and trial.hung:
                    break

    @property
    def call_limit(self) -> float:
        return KNOWN_LIMIT_S if self.hurried else CALL_LIMIT_S

    def start_diagnosis(self) -> None:
        # What `verify` finds must not depend on the machine's speed.
        self._diagnosis_ends = CLOCK.now() + DIAGNOSIS_S * (4 if self.hurried else 1)

    @property
    def has_time(self) -> bool:
        """For naming a mistake. Whether a solution passes never depends on this."""
        return CLOCK.now() < self._diagnosis_ends

    def known_trial(self, wrong: KnownWrong, target: Target) -> T:
        """What a known wrong solution does with this input."""
        known, trials = self._ground.known, self._ground.known_trials
        if wrong not in known:
            place = f"{self.exercise.folder / SOLUTIONS}, [[wrong]] {wrong.mistake}"
            known[wrong] = self._load_content(wrong.source, place)
        limit = self.patience(target, KNOWN_LIMIT_S)
        if (wrong, target, limit) not in trials:
            trials[wrong, target, limit] = self.run(target, known[wrong], limit)
        return cast(T, trials[wrong, target, limit])

    def patience(self, target: Target, usual: float) -> float:
        """How many seconds a diagnosis waits for one call."""
        return usual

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
        return self._load_content(self.exercise.reference, str(self.exercise.folder / REFERENCE))

    def _load_content(self, source: str, place: str) -> Solution:
        """With references standing in for every earlier drill."""
        earlier, self.earlier = self.earlier, Earlier({}, self.exercise)
        try:
            return self.load(source)
        except Halt as halt:
            raised = halt.verdict.example and halt.verdict.example.raised
            where = f", line {raised.line}" if raised and raised.line else ""
            raise BrokenContent(f"{place}{where}: {raised or halt.verdict.summary}") from None
        finally:
            self.earlier = earlier


def open_bench(folder: Path, source: str, earlier: Mapping[str, str] = {}) -> Bench[Any, Any]:
    """Load a solution to the exercise in `folder`, or raise Halt.

    `earlier` holds the learner's files for the drills that this one requires, by id.
    """
    shared = _built_in(folder)
    exercise = shared.exercise if shared else load_exercise(folder)
    benches = MADE_BENCHES if exercise.made else BENCHES
    bench: Bench[Any, Any] = resolve_name(benches[exercise.kind])(exercise, source, earlier)
    return bench


def rehearse(folder: Path) -> Iterator[None]:
    """Do the groundwork for an exercise in small steps, so that the caller may stop at any."""
    if ground := _built_in(folder):
        yield from open_bench(folder, ground.exercise.reference).rehearse()


@lru_cache(maxsize=1)
def _built_in(folder: Path) -> Groundwork | None:
    """The learner's own exercises may change at any moment, so nothing of theirs is kept."""
    return Groundwork(load_exercise(folder)) if is_built_in(folder) else None

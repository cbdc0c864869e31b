"""The kernel's bench, fitted to problems: their groups, LeetCode's limits and slow code."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice

from algorithms import report
from algorithms.probes.diagnose import diagnose
from algorithms.running import RunningBench
from algorithms.specs import groups
from algorithms.specs.groups import SHORT, Inputs
from algorithms.specs.typed import read_input
from algorithms.trial import ProblemTrial
from drills.core.bench import THINNED
from drills.core.clock import CLOCK
from drills.core.errors import Refused
from drills.core.report import status
from drills.core.spec import Arguments
from drills.core.trial import Diagnosis, Group, Target
from drills.core.verdict import AGREES, Example, Verdict

# Code that takes this long on a few inputs is let off a long one that it cannot finish.
SLOW_CALL_S, SLOW_CALLS = 0.003, 3
BEYOND_S = 0.25
# Stands last among the groups of code in LeetCode's form, and can only add a note.
BEYOND = Group(())


class ProblemBench(RunningBench):
    _has_failed = False
    _slow_calls = 0

    def groups(self, seed: int, replays: Sequence[str] = ()) -> Iterable[Group]:
        every = groups.groups(self.cases, self.problem.shapes, seed, self.replayed(replays))
        for place, group in enumerate(every):
            yield group if group.varies else self.kept(f"group {place}", group)
        yield from [BEYOND] * self.as_on_leetcode

    def rehearse(self) -> Iterator[None]:
        inputs = (pair for group in self.groups(0) for pair in group.inputs)
        graded = (self._graded(arguments, label) for label, arguments in inputs)
        for target in graded:
            _ = target.text
            yield
        for target in self.surveyed():
            _ = target.text
            yield

    def sample(self, seed: int, count: int) -> Iterator[Arguments]:
        return islice(groups.sample(self.cases, seed), count)

    def diagnose(self, trials: Sequence[ProblemTrial]) -> Diagnosis[ProblemTrial]:
        return diagnose(self, [trial for trial in trials if trial.failed])

    def try_group(self, group: Group) -> list[ProblemTrial]:
        if group is BEYOND:
            self.notes += [] if self._has_failed else self._beyond_leetcode()
            return []
        if self.has_hung:  # it ran out of memory, which is slow to do again
            return []
        trials = super().try_group(Group(self._watched(group.inputs), group.fewest))
        kept = trials[:1] + [trial for trial in trials[1:] if not self._is_let_off(trial)]
        if len(kept) < len(trials) and THINNED not in self.notes:
            self.notes.append(THINNED)
        self.has_hung = any(trial.ran_out for trial in kept)
        self._has_failed |= any(trial.failed for trial in kept)
        return kept

    def summary(self, trial: ProblemTrial) -> str:
        return report.summary(trial)

    def example(self, trial: ProblemTrial) -> Example:
        return report.example(trial)

    def typed(self, text: str) -> Arguments:
        return read_input(self.exercise, self.contract, text)

    def own_input(self, text: str) -> Verdict:
        """The reference answers, since a brute force may be too slow for what was typed."""
        arguments = self.typed(text)
        true = self.run(Target(self.cases, "your input", arguments, None), self.reference)
        if true.raised:
            raise Refused(f"The reference cannot answer that input ({true.raised}).")
        trial = self.run(Target(self.cases, "your input", arguments, self.comparable(true.got)))
        summary = AGREES if trial.passed else self.summary(trial)
        return Verdict(status(trial), summary, (), self.example(trial), tuple(self.solution.notes))

    def _watched(self, inputs: Inputs) -> Inputs:
        """Count the inputs that take long."""
        for pair in inputs:
            before = CLOCK.now()
            yield pair
            self._slow_calls += CLOCK.now() - before > SLOW_CALL_S

    def _is_let_off(self, trial: ProblemTrial) -> bool:
        """A right solution may walk the number line for each of 200 items."""
        may_be_long = trial.label not in self.cases.named and trial.size > SHORT
        return trial.ran_out and may_be_long and self._slow_calls >= SLOW_CALLS

    def _beyond_leetcode(self) -> list[str]:
        """A note, if the code fails only on what our statement adds to LeetCode's."""
        ours, end = self.contract, CLOCK.now() + BEYOND_S
        named, tiny, *rest = groups.groups(ours, {}, 0)
        wider = ours.leetcode or ours.leetcode_rules
        more = (pair for group in reversed(rest) for pair in group.inputs) if wider else ()
        outside = (pair for pair in more if self.cases.fault(pair[1]))
        for label, arguments in chain(named.inputs, islice(tiny.inputs, 100), outside):
            target = Target(ours, label, arguments, ours.answer(arguments))
            trial = self.run(target, limit=BEYOND_S)
            if trial.failed and not trial.ran_out:
                return [report.beyond_leetcode(trial, self.cases.fault(arguments))]
            if CLOCK.now() > end:
                break
        return []

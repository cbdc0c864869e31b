"""The mutation check's entry point. It runs in the child process.

All work is counted in inputs and steps, so that the result is the same on any machine.
"""

import faulthandler
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import batched
from pathlib import Path
from random import Random

from drills.core.bench import open_bench
from drills.core.edits.code import Code
from drills.core.edits.edit import Edit
from drills.core.exercise import load_exercise
from drills.core.mutation.mutants import mutants
from drills.core.mutation.survivor import NO_MUTANT, Survivor
from drills.core.shrink import shrink
from drills.core.solution import CALL_LIMIT_S, Solution
from drills.core.spec import Arguments
from drills.core.tracing.recording import Recorder
from drills.core.tracing.tester import TestedRun, Tester, testing
from drills.core.trial import Target

SEEDS = (0, 1, 2)
SAMPLE_SEED, SMALLEST_SAMPLE, USUAL_SAMPLE, LARGEST_SAMPLE = 7, 12, 200, 3000
# For trying mutants on the graded inputs. A unit of work is a call, a return or a round of a loop,
# and costs more in NumPy.
GRADING_WORK = {"drill": 2_500_000, "problem": 5_000_000}
# For the sample, shared among the mutants that reach it. It doubles to reach the usual size.
SAMPLE_WORK = 1_000_000
# An input that takes more work than this waits behind the others, whatever it has caught.
DEAR_WORK = 10_000
REFERENCE_STEPS = 2_000_000
SHRINKING_TRIES, SHRINKING_CHARACTERS = 300, 60_000
MOST_SURVIVORS = 8
# A mutant that is stuck where no alarm reaches it ends the process after this long.
STUCK_S = 10


def survivors(folder: Path, skipped: set[int], progress: Callable[[int], None]) -> list[Survivor]:
    """Report each mutant's number before trying it, so that a fresh child can skip it."""
    bench = open_bench(folder, load_exercise(folder).reference)
    with testing(bench) as tester:
        check = _Check(tester)
        passing: list[tuple[int, Edit, Solution]] = []
        edits = list(enumerate(mutants(check.code)))
        Random(0).shuffle(edits)  # if the work runs out, every part of the file has had its share
        for number, edit in edits:
            if number not in skipped and check.work < GRADING_WORK[bench.exercise.kind]:
                progress(number)
                if (mutant := tester.load(edit.source)) and check.lets_through(mutant):
                    passing.append((number, edit, mutant))
        progress(NO_MUTANT)
        # Drawing an input and answering it costs about as much as three mutants do.
        sample = check.sample(SAMPLE_WORK // (len(passing) + 3) if passing else 0)
        # One case often catches all that survive on a line.
        found: dict[int, Survivor] = {}
        for number, edit, mutant in sorted(passing, key=lambda each: each[0]):
            if edit.line not in found and len(found) < MOST_SURVIVORS:
                progress(number)
                if survivor := check.survivor(edit, mutant, sample):
                    found[edit.line] = survivor
    return [found[line] for line in sorted(found)]


@contextmanager
def _unless_stuck() -> Iterator[None]:
    faulthandler.dump_traceback_later(STUCK_S, exit=True, file=2)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()


@dataclass(frozen=True)
class _Right:
    """The reference's run on one input, and the work that it took."""

    target: Target
    passed: bool
    steps: int
    work: int

    @property
    def allowed_steps(self) -> int:
        return 2_000 + 20 * self.steps


@dataclass
class _Inputs:
    """The reference's runs. One that catches a mutant moves to the front."""

    tester: Tester
    runs: list[_Right]
    # What catching mutants has cost so far.
    work: int = 0

    def catch(self, mutant: Solution, *, slow_is_wrong: bool = True) -> TestedRun | None:
        for some in batched(self.runs, 20, strict=False):
            with _unless_stuck():
                for right in some:
                    run = self.tester.run(mutant, right.target, right.allowed_steps)
                    self.work += right.work
                    if run.unfinished and not slow_is_wrong and right.steps > 100:
                        return None
                    if not run.passed:
                        if right.work <= DEAR_WORK:
                            self.runs = [right, *(one for one in self.runs if one is not right)]
                        return run
        return None


class _Check:
    def __init__(self, tester: Tester) -> None:
        self._tester, self._bench = tester, tester.bench
        bench = tester.bench
        self._drawn = [{target.text: target for target in bench.targets(seed)} for seed in SEEDS]
        first, *others = self._drawn
        self._always = {text for text in first if all(text in other for other in others)}
        self._fixed = self._inputs(t for text, t in first.items() if text in self._always)
        recorder = Recorder(tester, Code(bench.source))
        runs = self._fixed.runs or self._fresh[0].runs
        for run in runs[:: len(runs) // 5 + 1]:
            recorder.record(run.target)
        self.code = Code(bench.source, dict(recorder.sorts))

    @property
    def work(self) -> int:
        return sum(inputs.work for inputs in (self._fixed, *self._fresh))

    def lets_through(self, mutant: Solution) -> bool:
        """Whether the mutant passes with any seed."""
        return not self._fixed.catch(mutant) and not all(each.catch(mutant) for each in self._fresh)

    def survivor(self, edit: Edit, mutant: Solution, sample: _Inputs) -> Survivor | None:
        by_luck = next(filter(None, (each.catch(mutant) for each in self._fresh)), None)
        wrong = by_luck or sample.catch(mutant, slow_is_wrong=False)
        if wrong is None:
            return None
        removed, added = edit.difference()
        example = self._bench.example(self._smallest(mutant, wrong).trial)
        return Survivor(edit.line, tuple(removed), tuple(added), example, by_luck is not None)

    @cached_property
    def _fresh(self) -> list[_Inputs]:
        return [
            self._inputs(t for text, t in drawn.items() if text not in self._always)
            for drawn in self._drawn
        ]

    def sample(self, allowance: int) -> _Inputs:
        runs: list[_Right] = []
        work = 0
        for arguments in self._bench.sample(SAMPLE_SEED, LARGEST_SAMPLE if allowance else 0):
            runs.append(right := self._right(self._bench.target(arguments)))
            work += right.work
            most = allowance if len(runs) >= USUAL_SAMPLE else 2 * allowance
            if work > most and len(runs) >= SMALLEST_SAMPLE:
                break
        return self._cheapest_first(runs)

    def _inputs(self, targets: Iterable[Target]) -> _Inputs:
        return self._cheapest_first([self._right(target) for target in targets])

    def _cheapest_first(self, runs: list[_Right]) -> _Inputs:
        passed = (run for run in runs if run.passed)
        return _Inputs(self._tester, sorted(passed, key=lambda run: run.work))

    def _right(self, target: Target) -> _Right:
        work = len(target.text) // 8

        def count_call(*_: object) -> None:
            nonlocal work
            work += 1

        sys.setprofile(count_call)
        run = self._tester.run(self._bench.solution, target, REFERENCE_STEPS, CALL_LIMIT_S)
        sys.setprofile(None)
        return _Right(target, run.passed, run.steps, work + run.steps)

    def _smallest(self, mutant: Solution, wrong: TestedRun) -> TestedRun:
        found = [wrong]

        def still_wrong(arguments: Arguments) -> bool:
            right = self._right(self._bench.target(arguments))
            run = self._tester.run(mutant, right.target, right.allowed_steps)
            if is_wrong := right.passed and not run.passed:
                found.append(run)
            return is_wrong

        # A long input is dear to try, and stays long.
        tries = min(SHRINKING_TRIES, SHRINKING_CHARACTERS // (len(wrong.trial.target.text) + 1))
        shrink(wrong.trial.arguments, self._bench.contract.simpler, still_wrong, tries, STUCK_S)
        return found[-1]

"""The mutation check's entry point. It runs in the child process.

All work is counted in inputs and steps, so that the result is the same on any machine.
"""

import faulthandler
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from drills.core.bench import open_bench
from drills.core.edits.code import Code
from drills.core.edits.edit import Edit
from drills.core.exercise import load_exercise
from drills.core.mutation.mutants import mutants
from drills.core.mutation.survivor import Survivor
from drills.core.shrink import shrink
from drills.core.solution import Solution
from drills.core.spec import Arguments
from drills.core.tracing.recording import Recorder
from drills.core.tracing.tester import Run, Tester, testing
from drills.core.trial import Target

SEEDS = (0, 1, 2)
SAMPLE_SEED, SAMPLE_SIZE = 7, 1500
# A step of the reference, a character of input, or a hundredth of a call, is one unit of work.
SAMPLE_WORK, CALL_WORK = 600_000, 100
REFERENCE_STEPS = 2_000_000
SHRINKING_TRIES = 300
MOST_SURVIVORS = 8
# A mutant that is stuck where no alarm reaches it ends the process after this long.
STUCK_S = 20


def survivors(folder: Path, start: int, progress: Callable[[int | Survivor], None]) -> None:
    """Report each mutant's number before trying it, so that a fresh child can go on after it."""
    bench = open_bench(folder, load_exercise(folder).reference)
    with testing(bench) as tester:
        check = _Check(tester)
        lines: set[int] = set()
        for number, edit in list(enumerate(mutants(check.code)))[start:]:
            if edit.line in lines or len(lines) == MOST_SURVIVORS:
                continue  # one case often catches all that survive on a line
            progress(number)
            faulthandler.dump_traceback_later(STUCK_S, exit=True, file=2)
            if survivor := check.survivor(edit):
                lines.add(edit.line)
                progress(survivor)
        faulthandler.cancel_dump_traceback_later()


@dataclass
class _Inputs:
    """The reference's runs. One that catches a mutant moves to the front."""

    tester: Tester
    runs: list[Run]

    def catch(self, mutant: Solution, *, slow_is_wrong: bool = True) -> Run | None:
        for place, right in enumerate(self.runs):
            run = self.tester.run(mutant, right.trial.target, _allowed(right))
            if run.unfinished and not slow_is_wrong and right.steps > 100:
                return None
            if not run.passed:
                self.runs.insert(0, self.runs.pop(place))
                return run
        return None


def _allowed(right: Run) -> int:
    return 2_000 + 20 * right.steps


class _Check:
    def __init__(self, tester: Tester) -> None:
        self._tester, self._bench = tester, tester.bench
        bench = tester.bench
        self._drawn = [
            {bench.contract.write(a): a for group in bench.groups(seed) for _, a in group.inputs}
            for seed in SEEDS
        ]
        first, *others = self._drawn
        self._always = {text for text in first if all(text in other for other in others)}
        self._fixed = self._inputs(a for text, a in first.items() if text in self._always)
        recorder = Recorder(tester, Code(bench.source))
        runs = self._fixed.runs or self._fresh[0].runs
        for run in runs[:: len(runs) // 5 + 1]:
            recorder.record(run.trial.target)
        self.code = Code(bench.source, dict(recorder.sorts))

    def survivor(self, edit: Edit) -> Survivor | None:
        mutant = self._tester.load(edit.source)
        if mutant is None or self._fixed.catch(mutant):
            return None
        caught = [inputs.catch(mutant) for inputs in self._fresh]
        if all(caught):
            return None
        wrong = next(filter(None, caught), None) or self._sample.catch(mutant, slow_is_wrong=False)
        if wrong is None:
            return None
        removed, added = edit.difference()
        example = self._bench.example(self._smallest(mutant, wrong).trial)
        return Survivor(edit.line, tuple(removed), tuple(added), example, any(caught))

    @cached_property
    def _fresh(self) -> list[_Inputs]:
        return [
            self._inputs(a for text, a in drawn.items() if text not in self._always)
            for drawn in self._drawn
        ]

    @cached_property
    def _sample(self) -> _Inputs:
        runs, work = [], 0
        for arguments in self._bench.sample(SAMPLE_SEED, SAMPLE_SIZE):
            runs.append(run := self._right(self._bench.target(arguments)))
            work += CALL_WORK + run.steps + len(run.trial.target.text) // 4
            if work > SAMPLE_WORK:
                break
        return self._sorted(runs)

    def _inputs(self, inputs: Iterable[Arguments]) -> _Inputs:
        return self._sorted([self._right(self._bench.target(arguments)) for arguments in inputs])

    def _sorted(self, runs: list[Run]) -> _Inputs:
        passed = (run for run in runs if run.passed)
        return _Inputs(self._tester, sorted(passed, key=lambda run: len(run.trial.target.text)))

    def _right(self, target: Target) -> Run:
        return self._tester.run(self._bench.solution, target, REFERENCE_STEPS)

    def _smallest(self, mutant: Solution, wrong: Run) -> Run:
        found = [wrong]

        def still_wrong(arguments: Arguments) -> bool:
            right = self._right(self._bench.target(arguments))
            run = self._tester.run(mutant, right.trial.target, _allowed(right))
            if is_wrong := right.passed and not run.passed:
                found.append(run)
            return is_wrong

        # A long input is dear to try, and stays long.
        tries = min(SHRINKING_TRIES, SAMPLE_WORK // (10 * len(wrong.trial.target.text) + 1))
        shrink(wrong.trial.arguments, self._bench.contract.simpler, still_wrong, tries, STUCK_S / 4)
        return found[-1]

"""The last resort: naming a fault by the sort of edit that mends the learner's own code."""

import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path

from drills.arrays.drill import Drill
from drills.arrays.probes.slips import slip_of
from drills.arrays.trial import DrillTrial
from drills.core.bench import Bench
from drills.core.edits.code import Code, without_demos
from drills.core.edits.edit import Edit
from drills.core.exercise import read_vocabulary
from drills.core.locating.study import Study
from drills.core.locating.survey import Survey, spread
from drills.core.mending import first_that_mends
from drills.core.solution import Solution
from drills.core.tracing.tester import Tester, testing
from drills.core.verdict import Finding

WORDINGS = Path(__file__).with_name("slips.toml")
# Work is counted and not timed, so that a name does not depend on the machine's speed.
# Its unit is a character compiled, which takes about a microsecond.
MOST_WORK = 250_000
CALL_WORK, STEP_WORK = 250, 25
LONGEST_SOURCE = 6_000
MOST_STEPS = 200_000
SURVEYED, GUESSED_LINES = 4, 3


def one_slip(
    bench: Bench[Drill, DrillTrial], trials: Sequence[DrillTrial], vocabulary: Path
) -> Finding | None:
    """A drill's own words describe its known solutions, so only shared ones are used."""
    if len(bench.source) > LONGEST_SOURCE or any(t.hung for t in trials):
        return None
    if bench.contract.compare and all(trial.numbers_agree for trial in trials):
        return None  # only a check failed, and its own sentence says more
    # A formula that fails only at the edges is mended by any edit that switches its guard off.
    if bench.contract.is_formula and not any(t.far and t.target.ordinary for t in trials):
        return None
    bench.start_diagnosis()  # how long the other probes took must not decide the name
    code = Code(without_demos(bench.source))
    with testing(bench) as tester, warnings.catch_warnings(action="ignore"):
        slips = (slip_of(code, edit) for edit in _Mender(tester, trials).mends(code))
        slip = next(filter(None, slips), None)
    if slip is None:
        return None
    return read_vocabulary(WORDINGS).get(slip) or read_vocabulary(vocabulary)[slip]


class _Mender:
    def __init__(self, tester: Tester, trials: Sequence[DrillTrial]) -> None:
        self._tester, self._work = tester, 0
        bench = tester.bench
        self._call_work = CALL_WORK * (
            1 + len(bench.contract.checks) + len(bench.exercise.requires)
        )
        trials = sorted(trials, key=lambda trial: len(trial.target.text))
        failing = [trial.target for trial in trials if not trial.passed]
        passing = [trial.target for trial in trials if trial.passed]
        own = bench.solution
        failed, passed = (
            [tester.run(own, target, MOST_STEPS) for target in spread(targets, SURVEYED)]
            for targets in (failing, passing)
        )
        self._survey = Survey([run for run in failed if not run.passed], passed)
        self._steps = 200 + 4 * max(run.steps for run in (*failed, *passed))
        # The very smallest input is too often mended by luck.
        self._targets = [failing.pop(len(failing) // 3), *failing, *passing]

    def mends(self, code: Code) -> Iterator[Edit]:
        if not self._survey.failing:
            return
        edits = self._affordable(Study(self._tester, code, self._survey, rights=1))
        while edit := first_that_mends(self._tester.bench, edits, self._passes):
            yield edit

    def _affordable(self, study: Study) -> Iterator[Edit]:
        tried = set()
        for _, edit in study.edits(GUESSED_LINES):
            if self._work > MOST_WORK:
                return
            if edit.source not in tried:
                tried.add(edit.source)
                self._work += len(edit.source)
                yield edit

    def _passes(self, mended: Solution) -> bool:
        for place, target in enumerate(self._targets):
            run = self._tester.run(mended, target, MOST_STEPS if place else self._steps)
            self._work += self._call_work + STEP_WORK * run.steps + len(target.text) // 2
            if not run.passed:
                self._targets.insert(min(place, 1), self._targets.pop(place))
                return False
        return True

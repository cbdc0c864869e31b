"""Trying edits of the learner's code until one of them passes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from drills.core.edits.code import Code
from drills.core.edits.edit import Edit
from drills.core.locating.idle import oddness
from drills.core.locating.survey import Survey, spread
from drills.core.solution import Solution
from drills.core.tracing.tester import TestedRun, Tester

PANEL = 10
ONE_INPUT_MENDED = 0.4
MOST_CONFIRMING = 250
# After a repair, edits this much less likely may still turn up a rival.
RIVALS_WITHIN = 1.5
RIVALS_SHARE = 0.12
EDIT_CALL_S = 0.05


@dataclass
class Findings:
    # The likeliest edit on each line that passes everything.
    repairs: dict[int, Edit] = field(default_factory=dict)
    # For other lines, the most good that an edit did, from 0 to 1.
    helps: dict[int, float] = field(default_factory=dict)


class Search:
    def __init__(self, tester: Tester, code: Code, survey: Survey) -> None:
        self._tester, self._code = tester, code
        self.found = Findings()
        self._failing = spread(survey.failing, PANEL)
        # The very smallest input is too often mended by luck.
        self._first = self._failing.pop(len(self._failing) // 3)
        self._passing = spread(survey.passing, PANEL)
        self._others = [
            *spread(survey.failing, MOST_CONFIRMING),
            *spread(survey.passing, MOST_CONFIRMING),
        ]
        self._usual_steps = max((run.steps for run in self._passing[: PANEL // 2]), default=0)

    def run(self, edits: Iterable[tuple[float, Edit]], spent: Callable[[], float]) -> None:
        """`edits` come with their cost, cheapest first. `spent` is the share of the time used."""
        tried: set[int] = set()
        dearest, until = float("inf"), 1.0
        for cost, edit in edits:
            if cost > dearest or (share := spent()) >= until:
                return
            if edit.line in self.found.repairs or hash(edit.source) in tried:
                continue
            tried.add(hash(edit.source))
            if self._try(edit):
                self.found.repairs[edit.line] = edit
                odd = oddness(self._code, edit)
                dearest = min(dearest, cost + max(odd, 0) + RIVALS_WITHIN)
                until = min(until, share + RIVALS_SHARE * (1 + max(odd, 0)))

    def _try(self, edit: Edit) -> bool:
        solution = self._tester.load(edit.source)
        if solution is None or not self._passes(solution, self._first):
            return False
        mended = self._share_passed(solution, self._failing)
        good = mended and mended * self._share_passed(solution, self._passing) ** 2
        if good == 1:
            for place, run in enumerate(self._others):
                if not self._passes(solution, run):
                    self._others.insert(0, self._others.pop(place))
                    good = 0.9
                    break
            else:
                return True
        helped = max(good, ONE_INPUT_MENDED) * min(1, 1.25 - edit.rarity / 10)
        self.found.helps[edit.line] = max(self.found.helps.get(edit.line, 0), helped)
        return False

    def _share_passed(self, solution: Solution, runs: Sequence[TestedRun]) -> float:
        """0 as soon as it is plain that the share is a small one."""
        missed = 0
        for place, run in enumerate(runs):
            missed += not self._passes(solution, run)
            if missed > 2 + place / 2:
                return 0
        return 1 - missed / (len(runs) + 1)

    def _passes(self, solution: Solution, run: TestedRun) -> bool:
        target = run.trial.target
        size = len(target.text)
        # A run that hung, or that ended early, says little of what a right one needs.
        own = self._usual_steps if run.unfinished else run.steps
        steps = 200 + 4 * own + (0 if run.passed else 10 * size + min(size, 300) ** 2 // 4)
        return self._tester.run(solution, target, steps, EDIT_CALL_S).passed

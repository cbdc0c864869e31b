"""Where a solution parts from right ones, and so which edits to try first."""

import ast
import re
from collections.abc import Iterator, Sequence

from drills.core.edits.borrowed import Namesakes, borrowed_edits
from drills.core.edits.catalog import edits
from drills.core.edits.code import Code
from drills.core.edits.edit import Edit
from drills.core.locating import signs
from drills.core.locating.idle import IDLE_GAIN, idle_variables
from drills.core.locating.signs import Sign, Signs
from drills.core.locating.survey import Survey, spread
from drills.core.locating.suspects import Grounds
from drills.core.tracing.recording import LineRecording, Recorder
from drills.core.tracing.tester import Tester

COVERED_INPUTS = 20
RECORDED_INPUTS = 3
MOST_RIGHT_SOLUTIONS = 5


class Study:
    """The learner's code and some right solutions, watched on the same inputs."""

    def __init__(
        self, tester: Tester, code: Code, results: Survey, rights: int = MOST_RIGHT_SOLUTIONS
    ) -> None:
        self.code, self._tester, self._results = code, tester, results
        exercise = tester.bench.exercise
        sources = (exercise.reference, *exercise.known_right)[:rights]
        self._own = Recorder(tester, code)
        self._right = [Recorder(tester, Code(source)) for source in sources]
        # Failing inputs first. The very smallest are left out, as their values coincide.
        self._failing = spread(results.failing, RECORDED_INPUTS + 1)[-RECORDED_INPUTS:]
        runs = [*self._failing, *spread(results.passing, RECORDED_INPUTS)[1:]]
        self._recordings = {
            recorder: [recorder.record(run.trial.target) for run in runs]
            for recorder in (self._own, *self._right)
        }
        self._covered = [
            [self._own.record(run.trial.target, values=False) for run in spread(g, COVERED_INPUTS)]
            for g in (results.failing, results.passing)
        ]
        self.evidence = Signs(code, list(self._signs()))

    def edits(self, guessed_lines: int | None = None) -> list[tuple[float, Edit]]:
        """Each with its cost, cheapest first. Missing code is guessed on the likeliest lines."""
        code = Code(self.code.text.decode(), dict(self._own.sorts))
        costs = {line: self._cost(line) for line in range(1, len(code.lines) + 1)}
        likeliest = sorted(
            costs, key=lambda line: (line not in code.first_lines, costs[line], -line)
        )
        found = edits(code, set(likeliest[:guessed_lines]))
        for right in self._right:
            found += borrowed_edits(code, right.code, self._namesakes(right))
        idle = "|".join(idle_variables(code))
        uses_idle = re.compile(rf"\b({idle})\b").search

        def cost(edit: Edit) -> float:
            wakes = idle and any(uses_idle(text) for *_, text in edit.splices())
            return edit.rarity + costs[edit.line] - IDLE_GAIN * bool(wakes)

        return sorted(((cost(edit), edit) for edit in found), key=lambda pair: pair[0])

    def _cost(self, line: int) -> float:
        """A repair has to change what every failing input runs."""
        first = self.code.first_lines.get(line)
        statements = [node for node in self.code.statements if node.lineno == first]
        reached = all(any(s in each.counts for s in statements) for each in self._covered[0])
        is_working = statements and not isinstance(statements[0], ast.FunctionDef)
        return 1.5 * bool(is_working and not reached) - 0.6 * self.evidence.weight(line)

    def _signs(self) -> Iterator[Sign]:
        yield from signs.coverage(*self._covered)
        yield from ((line, Grounds.IDLE, 0.4) for line in idle_variables(self.code).values())
        for place, run in enumerate(self._failing):
            own = self._recordings[self._own][place]
            right = [self._recordings[recorder][place] for recorder in self._right]
            for line, grounds, weight in (
                *signs.crash(self.code, run, own),
                *signs.first_not_finite(own, right),
                *signs.straying(own, right),
            ):
                yield line, grounds, weight / len(self._failing)
        last = self._failing[-1]
        afresh = self._tester.load(self.code.text.decode())
        if afresh and self._tester.run(afresh, last.trial.target, last.steps + 100).passed:
            yield from signs.shared_state(self.code)

    def _namesakes(self, right: Recorder) -> Namesakes:
        """Variables are paired by the values that they held, and by their names."""
        ours, theirs = (_held(self._recordings[recorder]) for recorder in (self._own, right))
        paired = {}
        for name, values in theirs.items():
            likeness = {
                own: len(values & held) / len(values | held)
                + 0.6 * (own == name)
                + 0.05 * bool(self._own.sorts[own] & right.sorts[name])
                for own, held in ours.items()
            }
            best = sorted(likeness, key=lambda own: -likeness[own])[:3]
            paired[name] = [own for own in best if likeness[own] > 0.4 * likeness[best[0]]]
        return paired


def _held(recordings: Sequence[LineRecording]) -> dict[str, set[tuple[int, str]]]:
    held: dict[str, set[tuple[int, str]]] = {}
    for place, recording in enumerate(recordings):
        for name, values in recording.held.items():
            held.setdefault(name, set()).update((place, value) for value in values)
    return held

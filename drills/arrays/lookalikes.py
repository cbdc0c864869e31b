"""Naming a mistake by comparing results with those of known wrong solutions."""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence

from drills.arrays.evidence import Clue, DrillEvidence
from drills.arrays.specs.array import BATCH, CLASSES
from drills.arrays.trial import DrillTarget, DrillTrial
from drills.core.exercise import KnownWrong
from drills.numerics.stable import Floats

Factor = tuple[str, Callable[[int, int], float]]
UNCHANGED: Factor = ("", lambda n, c: 1.0)
SIGNS: list[Factor] = [UNCHANGED, ("wrong-sign", lambda n, c: -1.0)]
REDUCTIONS: list[Factor] = [
    UNCHANGED,
    ("sum-not-mean", lambda n, c: n),
    ("mean-over-classes", lambda n, c: 1 / c),
    ("wrong-axis", lambda n, c: n / c),
]
BASES: list[Factor] = [
    UNCHANGED,
    ("log-base", lambda n, c: 1 / math.log(2)),
    ("log-base", lambda n, c: 1 / math.log(10)),
    ("log-base", lambda n, c: 1 / math.log(c) if c > 1 else 1.0),
]
FEWEST_COMPARED = 3
# Room for a second, smaller fault, such as a guard that is too large.
SLACK = 0.03


class Lookalikes:
    def __init__(self, evidence: DrillEvidence) -> None:
        self._evidence = evidence
        self._known = [(wrong.mistake, wrong) for wrong in evidence.bench.exercise.known_wrong]

    def twin(self) -> Clue | None:
        """The known wrong solution that fails the same inputs in the same way."""
        # Whether bad input is refused is a separate question, and would hide a twin.
        known = self._evidence.bench.twin(
            [trial for trial in self._evidence.trials if not trial.target.error]
        )
        if known is None:
            return None
        return Clue(
            known.mistake, lambda t: t.alike(self._evidence.known_trial(known, t.target)), known
        )

    def cousin(self) -> Clue | None:
        """The one known mistake that is far off on the same inputs, whatever its constants."""
        trials = sorted(self._evidence.trials, key=lambda trial: not trial.far)
        if not trials[0].far:
            return None
        codes = {
            code
            for code, known in self._known
            if all(
                _outline(t) == _outline(self._evidence.known_trial(known, t.target)) for t in trials
            )
        }
        return Clue(codes.pop(), lambda trial: trial.far) if len(codes) == 1 else None

    def formula(self, trials: Sequence[DrillTrial]) -> list[Clue]:
        """Match ordinary results with the truth or a known wrong formula, times known factors."""
        compared = sorted((t for t in trials if t.cells is not None), key=lambda t: not t.far)
        if len(compared) < FEWEST_COMPARED or not compared[0].far:
            return []
        fits = []
        for code, known in [("", None), *self._known]:
            if factors := self._factors(known, compared):
                codes = [name for name in (code, *(name for name, _ in factors)) if name]
                fits.append((codes, known, factors))
                if len(codes) == 1:
                    break
        if not fits:
            return []
        codes, known, factors = min(fits, key=lambda fit: len(fit[0]))
        return [
            Clue(code, lambda trial: _scaled_from(trial, self._cells(known, trial), factors))
            for code in codes
        ]

    def _factors(
        self, known: KnownWrong | None, trials: list[DrillTrial]
    ) -> Sequence[Factor] | None:
        candidates = list(self._combinations(trials[0].target))
        for trial in trials:
            cells = self._cells(known, trial)
            candidates = [factors for factors in candidates if _scaled_from(trial, cells, factors)]
            if not candidates:
                return None
        return min(candidates, key=lambda factors: -factors.count(UNCHANGED))

    def _combinations(self, target: DrillTarget) -> Iterator[Sequence[Factor]]:
        reduced = REDUCTIONS[: 2 if self._evidence.drill.result == "probabilities" else None]
        logs = BASES if self._evidence.drill.result == "logs" else [UNCHANGED]
        return itertools.product(SIGNS, reduced if BATCH in target.sizes else reduced[::2], logs)

    def _cells(self, known: KnownWrong | None, trial: DrillTrial) -> Floats | None:
        return (
            self._evidence.known_trial(known, trial.target).cells if known else trial.target.cells
        )


def _scaled_from(trial: DrillTrial, cells: Floats | None, factors: Sequence[Factor]) -> bool:
    if cells is None or trial.cells is None or cells.shape != trial.cells.shape:
        return False
    sizes = trial.target.sizes
    scale = math.prod(of(sizes.get(BATCH, 1), sizes.get(CLASSES, 1)) for _, of in factors)
    # Most factors fail on the first cell, which is much quicker to check than the array.
    if cells.size and abs(trial.cells[0] - scale * cells[0]) > 0.05 * (1 + abs(trial.cells[0])):
        return False
    return trial.resembles(scale * cells, SLACK)


def _outline(trial: DrillTrial) -> tuple[bool, bool, bool]:
    return bool(trial.changed), trial.far, trial.far and trial.broken

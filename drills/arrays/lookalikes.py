"""Naming a mistake by comparing results with those of known wrong solutions."""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from drills.arrays.bench import Bench
from drills.arrays.parameters import BATCH, CLASSES
from drills.arrays.trial import Target, Trial
from drills.core.errors import BrokenContent
from drills.core.exercise import SOLUTIONS
from drills.core.solution import Solution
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


@dataclass(frozen=True)
class Clue:
    """A mistake code, and a test of whether a trial shows that mistake."""

    code: str
    shows: Callable[[Trial], bool]


class Lookalikes:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._known = [(w.mistake, self._load(w.source)) for w in bench.exercise.known_wrong]
        self._results: dict[tuple[int, str], Trial] = {}

    def twin(self) -> Clue | None:
        """The known wrong solution that fails the same inputs in the same way."""
        # Whether bad input is refused is a separate question, and would hide a twin.
        answerable = (trial for trial in self._bench.trials if not trial.target.error)
        trials = sorted(answerable, key=lambda trial: trial.passed)
        if all(trial.passed for trial in trials):
            return None
        only_raises = all(trial.error for trial in trials)
        for code, known in self._known:

            def alike(trial: Trial, known: Solution = known) -> bool:
                return _alike(trial, self._run(known, trial.target), only_raises)

            if all(map(alike, trials)):
                return Clue(code, alike)
        return None

    def cousin(self) -> Clue | None:
        """The one known mistake that is far off on the same inputs, whatever its constants."""
        trials = sorted(self._bench.trials, key=lambda trial: not trial.far)
        if not trials[0].far:
            return None
        codes = {
            code
            for code, known in self._known
            if all(_outline(t) == _outline(self._run(known, t.target)) for t in trials)
        }
        return Clue(codes.pop(), lambda trial: trial.far) if len(codes) == 1 else None

    def formula(self, trials: Sequence[Trial]) -> list[Clue]:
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

    def _factors(self, known: Solution | None, trials: list[Trial]) -> Sequence[Factor] | None:
        candidates = list(self._combinations(trials[0].target))
        for trial in trials:
            cells = self._cells(known, trial)
            candidates = [factors for factors in candidates if _scaled_from(trial, cells, factors)]
            if not candidates:
                return None
        return min(candidates, key=lambda factors: -factors.count(UNCHANGED))

    def _combinations(self, target: Target) -> Iterator[Sequence[Factor]]:
        reduced = REDUCTIONS[: 2 if self._bench.drill.result == "probabilities" else None]
        logs = BASES if self._bench.drill.result == "logs" else [UNCHANGED]
        return itertools.product(SIGNS, reduced if BATCH in target.sizes else reduced[::2], logs)

    def _cells(self, known: Solution | None, trial: Trial) -> Floats | None:
        return self._run(known, trial.target).cells if known else trial.target.cells

    def _run(self, known: Solution, target: Target) -> Trial:
        key = id(known), target.text
        if key not in self._results:
            self._results[key] = self._bench.probe_with(known, target)
        return self._results[key]

    def _load(self, source: str) -> Solution:
        """Not through load_solution, whose tracebacks must keep quoting the learner's lines."""
        exercise = self._bench.exercise
        names: dict[str, Any] = {}
        try:
            exec(compile(source, "<known wrong>", "exec", dont_inherit=True), names)
            return Solution(names[exercise.function])
        except Exception as error:
            raise BrokenContent(
                f"{exercise.folder / SOLUTIONS}: each [[wrong]] source must run and define "
                f"{exercise.function} ({type(error).__name__}: {error})."
            ) from None


def _scaled_from(trial: Trial, cells: Floats | None, factors: Sequence[Factor]) -> bool:
    if cells is None or trial.cells is None or cells.shape != trial.cells.shape:
        return False
    sizes = trial.target.sizes
    scale = math.prod(of(sizes.get(BATCH, 1), sizes.get(CLASSES, 1)) for _, of in factors)
    # Most factors fail on the first cell, which is much quicker to check than the array.
    if cells.size and abs(trial.cells[0] - scale * cells[0]) > 0.05 * (1 + abs(trial.cells[0])):
        return False
    return trial.resembles(scale * cells, SLACK)


def _outline(trial: Trial) -> tuple[bool, bool, bool]:
    return bool(trial.changed), trial.far, trial.far and trial.broken


def _alike(ours: Trial, theirs: Trial, same_message: bool) -> bool:
    if (ours.right, ours.changed, ours.error) != (theirs.right, theirs.changed, theirs.error):
        return False
    if ours.right or ours.error:
        return not same_message or str(ours.outcome.raised) == str(theirs.outcome.raised)
    if ours.parts is None or theirs.parts is None or len(ours.parts) != len(theirs.parts):
        return False
    if ours.cells is not None and theirs.cells is not None:
        return _same(ours.cells, theirs.cells)
    return all(map(_same, ours.parts, theirs.parts, strict=False))


def _same(ours: Floats, theirs: Floats) -> bool:
    if ours.shape != theirs.shape:
        return False
    close = np.abs(ours - theirs) <= 1e-4 * np.abs(theirs) + 1e-30
    finite = np.isfinite(ours), np.isfinite(theirs)
    return bool(np.where(finite[0] & finite[1], close, finite[0] == finite[1]).all())

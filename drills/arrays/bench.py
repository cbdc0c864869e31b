"""Where a solution is called: on copies, with warnings recorded, against the clock."""

import inspect
import time
import warnings
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from drills.arrays.drill import Arguments, Drill
from drills.arrays.trial import Target, Trial, as_numbers
from drills.core.errors import BrokenContent
from drills.core.exercise import MANIFEST, load_exercise
from drills.core.solution import (
    CALL_LIMIT_S,
    Function,
    Outcome,
    Solution,
    load_module,
    load_solution,
)
from drills.core.verdict import Halt

NUMPY_DEFAULTS: dict[str, Any] = {"all": "warn", "under": "ignore"}
# Optional work stops here, well inside the runner's limit.
OPTIONAL_UNTIL_S = 3.0
PROBE_LIMIT_S = 0.7


class OutOfTime(Exception):
    """No time is left for optional work."""


class NoAnswer(Exception):
    """A probe asked about an input that the oracle cannot take."""


class Bench:
    def __init__(self, folder: Path, source: str) -> None:
        self._started = time.monotonic()
        self.exercise = load_exercise(folder)
        self.cases_file = folder / "cases.py"
        self.drill = self._load_drill()
        self._oracle = self.drill.expected or self.reference
        # The learner's np.seterr applies to their own calls, and to none of the grader's.
        with np.errstate(**NUMPY_DEFAULTS), warnings.catch_warnings():
            self.solution = load_solution(source, self.exercise.function)
            self._their_errors: dict[str, Any] = dict(np.geterr())
        # The graded trials that the diagnosis rests on.
        self.trials: list[Trial] = []
        self._probed: dict[str, Trial] = {}

    @cached_property
    def reference(self) -> Function:
        path = self.exercise.folder / "reference.py"
        function: Function | None = getattr(load_module(path), self.exercise.function, None)
        if function is None:
            raise BrokenContent(f"{path}: define a function named {self.exercise.function}.")
        try:
            inspect.signature(function).bind(*self.exercise.parameters)
        except TypeError:
            raise BrokenContent(f"{path}: take the parameters that {MANIFEST} lists.") from None
        return function

    @property
    def ordinary(self) -> list[Trial]:
        return [trial for trial in self.trials if trial.target.ordinary]

    def has_time(self, share: float = 1) -> bool:
        return time.monotonic() - self._started < share * OPTIONAL_UNTIL_S

    def target(self, arguments: Arguments, label: str = "", by: Function | None = None) -> Target:
        required = self.drill.raises or ()
        try:
            true = (by or self._oracle)(*self.drill.exact(arguments))
        except required:
            assert self.drill.raises
            return Target(self.drill, label, arguments, (), self.drill.raises.__name__)
        parts = true if isinstance(true, tuple) else (true,)
        return Target(self.drill, label, arguments, tuple(map(np.asarray, parts)))

    def run(self, target: Target, limit: float = CALL_LIMIT_S) -> Trial:
        return self._call(self.solution, target, limit)

    def what_if(self, arguments: Arguments) -> Target:
        """The truth for a probe's input, which may lie outside the contract."""
        try:
            return self.target(arguments)
        except Exception:
            raise NoAnswer from None

    def probe(self, arguments: Arguments) -> Trial:
        """Try one more input for the diagnosis. Raises OutOfTime, and never ends the grading."""
        text = self.drill.write(arguments)
        if text not in self._probed:
            self._probed[text] = self.probe_with(self.solution, self.what_if(arguments))
        return self._probed[text]

    def probe_with(self, solution: Solution, target: Target) -> Trial:
        if not self.has_time():
            raise OutOfTime
        try:
            return self._call(solution, target, PROBE_LIMIT_S)
        except Halt:
            raise OutOfTime from None

    def _call(self, solution: Solution, target: Target, limit: float) -> Trial:
        given = tuple(map(_copied, target.arguments))
        errors = self._their_errors if solution is self.solution else NUMPY_DEFAULTS
        with np.errstate(**errors), warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            outcome = solution.call(*given, label=target.label, shown=target.text, limit=limit)
        warned = (str(item.message) for item in caught if item.category is RuntimeWarning)
        return Trial(target, outcome, _parts(outcome, target), given, tuple(dict.fromkeys(warned)))

    def _load_drill(self) -> Drill:
        drill = getattr(load_module(self.cases_file), "DRILL", None)
        if not isinstance(drill, Drill):
            raise BrokenContent(f"{self.cases_file}: set DRILL = Drill(...), from drills.author.")
        if tuple(drill.parameters) != self.exercise.parameters:
            names = ", ".join(self.exercise.parameters)
            raise BrokenContent(
                f"{self.cases_file}: name the parameters {names}, as {MANIFEST} does."
            )
        return drill


def _parts(outcome: Outcome, target: Target) -> Any:
    value, count = outcome.value, len(target.parts)
    # Results of one shape may come stacked in an array, which unpacks just as a tuple does.
    if count > 1 and isinstance(value, np.ndarray):
        stacked = all(value.shape == (count, *part.shape) for part in target.parts)
        value = tuple(value) if stacked else value
    return None if outcome.raised else as_numbers(value, count)


def _copied(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_copied, value))
    return value.copy() if isinstance(value, np.ndarray) else value

"""The trials that a diagnosis rests on, and the means to ask for more."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from drills.arrays.drill import Drill
from drills.arrays.trial import DrillTarget, DrillTrial
from drills.core.bench import Bench
from drills.core.exercise import KnownWrong
from drills.core.spec import Arguments

PROBE_LIMIT_S = 0.7


class OutOfTime(Exception):
    """No time is left for optional work."""


class NoAnswer(Exception):
    """A probe asked about an input that the oracle cannot take."""


@dataclass(frozen=True)
class Clue:
    """A mistake code, and a test of whether a trial shows that mistake."""

    code: str
    shows: Callable[[DrillTrial], bool]
    # The known wrong solution that it behaves like, if there is one.
    known: KnownWrong | None = None


class DrillEvidence:
    def __init__(self, bench: Bench[Drill, DrillTrial], trials: list[DrillTrial]) -> None:
        self.bench, self.drill, self.trials = bench, bench.contract, trials
        self._probed: dict[str, DrillTrial] = {}

    @property
    def ordinary(self) -> list[DrillTrial]:
        return [trial for trial in self.trials if trial.target.ordinary]

    def what_if(self, arguments: Arguments) -> DrillTarget:
        """The truth for a probe's input, which may lie outside the contract."""
        try:
            return cast(DrillTarget, self.bench.target(arguments))
        except Exception:
            raise NoAnswer from None

    def probe(self, arguments: Arguments) -> DrillTrial:
        """Try one more input. Raises OutOfTime, and never ends the grading."""
        text = self.drill.write(arguments)
        if text not in self._probed:
            if not self.bench.has_time:
                raise OutOfTime
            self._probed[text] = self.bench.run(self.what_if(arguments), limit=PROBE_LIMIT_S)
        if self._probed[text].hung:
            raise OutOfTime
        return self._probed[text]

    def known_trial(self, known: KnownWrong, target: DrillTarget) -> DrillTrial:
        if not self.bench.has_time:
            raise OutOfTime
        return self.bench.known_trial(known, target)

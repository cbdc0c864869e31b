"""Trying many versions of one file, any of which may never finish."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from drills.core.bench import Bench
from drills.core.solution import Solution
from drills.core.tracing.fuel import Fuel, metered
from drills.core.trial import Target, Trial
from drills.core.verdict import Halt

LOADING_STEPS = 200_000
# For what takes long in few steps, such as squaring a number again and again.
CALL_S = 0.25


@dataclass(frozen=True)
class TestedRun:
    trial: Trial
    steps: int
    unfinished: bool

    @property
    def passed(self) -> bool:
        return not self.unfinished and self.trial.passed


@dataclass(frozen=True)
class Tester:
    bench: Bench[Any, Any]
    fuel: Fuel

    def load(self, source: str) -> Solution | None:
        self.fuel.fill(LOADING_STEPS)
        try:
            return self.bench.load(source)
        except Halt:
            return None

    def run(
        self, solution: Solution, target: Target, steps: int, limit: float = CALL_S
    ) -> TestedRun:
        self.fuel.fill(steps)
        trial = self.bench.run(target, on=solution, limit=limit)
        run = TestedRun(trial, self.fuel.used, self.fuel.ran_out or trial.hung)
        self.fuel.fill(LOADING_STEPS)
        return run


@contextmanager
def testing(bench: Bench[Any, Any]) -> Iterator[Tester]:
    with metered() as fuel:
        yield Tester(bench, fuel)

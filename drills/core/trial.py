"""An input with its true answer, and one solution's try at it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from drills.core.contract import Contract
from drills.core.exercise import KnownWrong
from drills.core.observation import Difference
from drills.core.solution import Outcome
from drills.core.spec import Arguments
from drills.core.verdict import Finding

REPLAYED = "an input that caught you before"


@dataclass(frozen=True)
class Group:
    """Inputs that test one thing, each under a label."""

    inputs: Iterable[tuple[str, Arguments]]
    # Slow code may stop after this many, which should be the smallest. None means all of them.
    fewest: int | None = None
    # Whether the inputs depend on the seed or the learner.
    varies: bool = False


@dataclass(frozen=True, eq=False)
class Target:
    contract: Contract
    label: str
    arguments: Arguments
    expected: Any

    @cached_property
    def text(self) -> str:
        return self.contract.write(self.arguments)


@dataclass(frozen=True, eq=False)
class Trial:
    target: Target
    outcome: Outcome
    # The observation of what came back.
    got: Any

    @property
    def arguments(self) -> Arguments:
        return self.target.arguments

    @property
    def error(self) -> str:
        return self.outcome.raised.kind if self.outcome.raised else ""

    @property
    def hung(self) -> bool:
        return self.outcome.hung

    @cached_property
    def difference(self) -> Difference | None:
        """The first place at which a result is wrong."""
        target = self.target
        return target.contract.difference(self.got, target.expected, target.arguments)

    @property
    def passed(self) -> bool:
        return not self.error and self.difference is None

    def alike(self, other: Self) -> bool:
        """Whether another solution did the same with this input."""
        if self.error or other.error or self.passed or other.passed:
            return (self.error, self.passed) == (other.error, other.passed)
        return self.target.contract.difference(self.got, other.got, self.arguments) is None


@dataclass(frozen=True)
class Diagnosis[T: Trial]:
    """The mistake to fix first leads, and `witness` is a small trial that shows it."""

    findings: tuple[Finding, ...]
    witness: T
    notes: tuple[str, ...] = ()
    # Another convention than the statement's, which the witness follows without fault.
    convention: KnownWrong | None = None

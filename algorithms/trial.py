"""One try at a problem, with what the probes ask of it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self, cast

from algorithms.specs.cases import Cases
from algorithms.specs.kind import Trait
from drills.core.trial import Trial
from drills.core.verdict import Raised


@dataclass(frozen=True, eq=False)
class ProblemTrial(Trial):
    @property
    def cases(self) -> Cases:
        return cast(Cases, self.target.contract)

    @property
    def label(self) -> str:
        return self.target.label

    @property
    def expected(self) -> Any:
        return self.target.expected

    @property
    def raised(self) -> Raised | None:
        return self.outcome.raised

    @property
    def failed(self) -> bool:
        return not self.passed

    @property
    def ran_out(self) -> bool:
        """Of time or of memory."""
        return self.hung or self.outcome.error_type is MemoryError

    @cached_property
    def size(self) -> int:
        return self.cases.size(self.arguments)

    @cached_property
    def traits(self) -> frozenset[Trait]:
        return self.cases.traits(self.arguments)

    @property
    def is_empty(self) -> bool:
        return Trait.EMPTY in self.traits

    def alike(self, other: Self) -> bool:
        """Two results that cannot be compared, such as two iterators, are wrong in one way."""
        return super().alike(other) or (
            not (self.raised or other.raised) and repr(self.got) == repr(other.got)
        )

    def gave(self, answer: Any) -> bool:
        return not self.raised and self.cases.mismatch(self.got, answer) is None

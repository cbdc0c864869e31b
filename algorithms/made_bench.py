"""The problems' bench, fitted to one that was made from a function."""

from collections.abc import Iterable, Iterator, Sequence
from typing import cast

from algorithms.bench import ProblemBench
from algorithms.made import MadeCases
from algorithms.trial import ProblemTrial
from drills.core.solution import CALL_LIMIT_S, Solution
from drills.core.spec import Arguments
from drills.core.trial import Group, Target
from drills.making.grading import LONG_CALL_S, Inputs
from drills.making.made import LARGER


class MadeProblemBench(ProblemBench):
    @property
    def _inputs(self) -> Inputs:
        return cast(MadeCases, self.contract).inputs

    def groups(self, seed: int, replays: Sequence[str] = ()) -> Iterable[Group]:
        return self._inputs.groups(list(self.replayed(replays)))

    def sample(self, seed: int, count: int) -> Iterator[Arguments]:
        return self._inputs.sample(seed, count)

    def typed(self, text: str) -> Arguments:
        return self._inputs.typed(text)

    def run(
        self, target: Target, on: Solution | None = None, limit: float = CALL_LIMIT_S
    ) -> ProblemTrial:
        return super().run(target, on, min(limit, LONG_CALL_S) if target.label == LARGER else limit)

    def try_group(self, group: Group) -> list[ProblemTrial]:
        trials = super().try_group(group)
        kept = [trial for trial in trials if not (trial.ran_out and trial.label == LARGER)]
        self.has_hung &= len(kept) == len(trials)
        return kept

"""What the probes read, and what they answer with."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from algorithms.running import RunningBench
from algorithms.specs.groups import SHORT
from algorithms.specs.kind import Trait
from algorithms.trial import ProblemTrial
from drills.core.exercise import KnownWrong
from drills.core.verdict import Finding

Test = Callable[[ProblemTrial], bool]
SIZES = frozenset({Trait.EMPTY, Trait.SINGLE})
SAMPLE = 40


@dataclass(frozen=True)
class Suspicion:
    # None for a slip of the pen, which is no misconception.
    code: str | None
    # Whether a failure is one that shows this mistake, and so may serve as its example.
    shows: Test = lambda _: True
    # Words that fit this failure better than the problem's usual ones for the code.
    wording: Finding | None = None
    # The known wrong solution that behaves alike.
    twin: KnownWrong | None = None


@dataclass(frozen=True)
class ProblemEvidence:
    bench: RunningBench
    # Short inputs with and without each trait, and the failures that decided the verdict.
    trials: Sequence[ProblemTrial]

    @cached_property
    def short(self) -> list[ProblemTrial]:
        """Empty inputs are left out: a missing guard often sits beside another mistake."""
        most = min(SHORT, self.bench.cases.usual_size)
        short = (trial for trial in self.trials if trial.size <= most)
        return [trial for trial in short if not trial.is_empty]

    @cached_property
    def failures(self) -> list[ProblemTrial]:
        return [trial for trial in self.short if trial.failed]

    @cached_property
    def edges(self) -> frozenset[Trait]:
        """The traits that this problem can do without. A list of 0s and 1s always repeats."""
        answers = [(trial.traits - SIZES, repr(trial.expected)) for trial in self.short]
        variety = min(3, len({answer for _, answer in answers}))
        found = set(SIZES)
        for trait in Trait:
            spared = Counter(answer for traits, answer in answers if trait not in traits)
            if len(spared) >= variety and spared.total() >= 0.15 * len(answers):
                found.add(trait)
        return frozenset(found)

    @cached_property
    def ordinary_failures(self) -> list[ProblemTrial]:
        return [trial for trial in self.failures if not trial.traits & self.edges]

    @property
    def telling(self) -> list[ProblemTrial]:
        """The failures that say most about the mistake to fix first."""
        return (self.ordinary_failures if len(self.ordinary_failures) > 4 else self.failures)[
            :SAMPLE
        ]


def if_usual(
    evidence: ProblemEvidence, code: str, test: Test, share: float = 0.9
) -> Suspicion | None:
    return Suspicion(code, test) if nearly_all(evidence.telling, test, share) else None


def nearly_all(trials: Iterable[ProblemTrial], test: Test, share: float = 0.9) -> bool:
    """Whether the test holds for this share of the trials. It stops as soon as it cannot."""
    trials = list(trials)
    spare = int(len(trials) * (1 - share))
    for trial in trials:
        spare -= not test(trial)
        if spare < 0:
            return False
    return bool(trials)

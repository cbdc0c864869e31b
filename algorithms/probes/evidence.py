"""What the probes read, and what they answer with."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from algorithms.bench import SHORT, Bench, Trial
from algorithms.specs.cases import length
from algorithms.specs.kind import Trait
from drills.core.verdict import Finding

Test = Callable[[Trial], bool]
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


@dataclass(frozen=True)
class Evidence:
    bench: Bench
    # Short inputs with and without each trait, and the failures that decided the verdict.
    trials: Sequence[Trial]

    @cached_property
    def short(self) -> list[Trial]:
        """Empty inputs are left out: a missing guard often sits beside another mistake."""
        short = (trial for trial in self.trials if length(trial.arguments) <= SHORT)
        return [trial for trial in short if Trait.EMPTY not in trial.traits]

    @cached_property
    def failures(self) -> list[Trial]:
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
    def ordinary_failures(self) -> list[Trial]:
        return [trial for trial in self.failures if not trial.traits & self.edges]

    @property
    def telling(self) -> list[Trial]:
        """The failures that say most about the mistake to fix first."""
        return (self.ordinary_failures if len(self.ordinary_failures) > 4 else self.failures)[
            :SAMPLE
        ]


def nearly_all(trials: Iterable[Trial], test: Test, share: float = 0.9) -> bool:
    """Whether the test holds for this share of the trials. It stops as soon as it cannot."""
    trials = list(trials)
    spare = int(len(trials) * (1 - share))
    for trial in trials:
        spare -= not test(trial)
        if spare < 0:
            return False
    return bool(trials)

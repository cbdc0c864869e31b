"""Faults that any drill can have, whatever the form of its arguments and results."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import permutations

import numpy as np

from drills.arrays.cells import largest, near, same_leaf_by_leaf
from drills.arrays.evidence import Clue, DrillEvidence, NoAnswer, OutOfTime
from drills.arrays.probes.known import known_fault
from drills.arrays.trial import DrillTrial
from drills.core.observation import Fields, Steps
from drills.core.spec import replaced

Test = Callable[[DrillEvidence, DrillTrial], bool]
# One input can fit a wrong story by chance.
FEWEST_WITNESSES = 3


def clues(evidence: DrillEvidence) -> Iterator[Clue]:
    trials = evidence.trials
    wrong = [t for t in trials if not t.target.error and (t.error or not t.numbers_agree)]
    known = None
    # A costly check can use up the time on known solutions, and its own name needs none.
    with suppress(OutOfTime):
        known = known_fault(evidence)
    if lead := known or _checked(evidence, wrong) or _probed(evidence, wrong):
        yield lead
    elif wrong or any(trial.broken_check for trial in trials):
        return  # a name for a side issue would hide that the result is wrong
    for code, shows in SIDE_ISSUES.items():
        if any(map(shows, trials)):
            yield Clue(code, shows)


def _checked(evidence: DrillEvidence, wrong: list[DrillTrial]) -> Clue | None:
    """The first check that fails. Where results are wrong too, it must fail on one of those."""
    # Where checks decide alone, a crash on one input must not silence them on the others.
    compared = wrong and evidence.drill.compare

    def shows(code: str, trial: DrillTrial) -> bool:
        return trial.broken_check[:1] == (code,) and not (compared and trial.numbers_agree)

    worded = {known.mistake: known for known in reversed(evidence.bench.exercise.known_wrong)}
    for code in evidence.drill.checks:
        if any(shows(code, trial) for trial in evidence.trials):
            return Clue(code, partial(shows, code), worded[code]) if code in worded else None
    return None


def _probed(evidence: DrillEvidence, wrong: list[DrillTrial]) -> Clue | None:
    """The first probe that accounts for every wrong result."""
    for code, test, fewest in PROBES:
        shows = partial(_ask, test, evidence)
        if len(wrong) >= fewest and all(map(shows, wrong)):
            return Clue(code, shows)
    return None


def _ask(test: Test, evidence: DrillEvidence, trial: DrillTrial) -> bool:
    try:
        return not trial.error and trial.difference is not None and test(evidence, trial)
    except NoAnswer:
        return False


def _lacks_a_key(_: DrillEvidence, trial: DrillTrial) -> bool:
    return bool(trial.difference and trial.difference.why.startswith("lacks the key"))


def _reordered(_: DrillEvidence, trial: DrillTrial) -> bool:
    got, expected = trial.got, trial.target.expected
    if not (isinstance(got, Fields) and isinstance(expected, Fields) and 1 < len(got) < 5):
        return False
    orders = map(list, permutations(got.values()))
    return any(same_leaf_by_leaf(order, list(expected.values())) for order in orders)


def _each_wrong_part(test: Callable[..., bool]) -> Test:
    """Hold `test(got, true, sizes)` to every array of the result that is not right."""

    def holds(_: DrillEvidence, trial: DrillTrial) -> bool:
        if trial.parts is None:
            return False
        pairs = zip(trial.parts, trial.target.parts, strict=True)
        wrong = [(got, true.astype(float)) for got, true in pairs if not near(got, true, 1e-4)]
        return bool(wrong) and all(test(got, true, trial.target.sizes) for got, true in wrong)

    return holds


@_each_wrong_part
def _transposed(got: np.ndarray, true: np.ndarray, _: object) -> bool:
    return got.ndim > 1 and near(got.mT, true, 1e-4)


@_each_wrong_part
def _misshapen(got: np.ndarray, true: np.ndarray, _: object) -> bool:
    return got.shape != true.shape and near(got.ravel(), true.ravel(), 1e-4)


@_each_wrong_part
def _negated(got: np.ndarray, true: np.ndarray, _: object) -> bool:
    return near(-got, true, 1e-4)


def _scaled(evidence: DrillEvidence, trial: DrillTrial, power: int) -> bool:
    """Each wrong array is the true one times, or over, the length of one and the same axis."""

    def by(axis: str) -> Test:
        return _each_wrong_part(
            lambda got, true, sizes: near(got, true * float(sizes.get(axis) or 1) ** power, 1e-4)
        )

    wrong = [t for t in evidence.trials if t.difference]
    return any(all(by(axis)(evidence, t) for t in (trial, *wrong)) for axis in trial.target.sizes)


def _constant_factor(evidence: DrillEvidence, trial: DrillTrial) -> bool:
    first = next(t.difference for t in evidence.trials if t.difference)
    if first.why or not isinstance(first.got, np.ndarray) or not largest(first.expected):
        return False
    factor = largest(first.got) / largest(first.expected)
    scaled = _each_wrong_part(lambda got, true, _: near(got, true * factor, 1e-4))
    return bool(factor) and scaled(evidence, trial)


def _forgets(evidence: DrillEvidence, trial: DrillTrial) -> bool:
    """Each call gives what it should as the first call of a new object."""
    if not evidence.drill.has_calls or not isinstance(trial.got, Steps):
        return False
    place = len(trial.arguments) - 1
    alone = (replaced(trial.arguments, place, [call]) for call in trial.arguments[place])
    return same_leaf_by_leaf(list(trial.got), [evidence.what_if(a).expected[0] for a in alone])


def _leaks(evidence: DrillEvidence, trial: DrillTrial) -> bool:
    """It is right when the file has only just been loaded."""
    bench = evidence.bench
    return bench.has_time and bench.run(trial.target, bench.load(bench.source)).numbers_agree


def _overflows(_: DrillEvidence, trial: DrillTrial) -> bool:
    return trial.broken and any("overflow encountered in exp" in text for text in trial.warned)


# Each code, its test, and how many wrong results it must account for. The first that fits leads.
PROBES: tuple[tuple[str, Test, int], ...] = (
    ("missing-key", _lacks_a_key, 1),
    ("results-swapped", _reordered, FEWEST_WITNESSES),
    ("transposed", _transposed, FEWEST_WITNESSES),
    ("wrong-shape", _misshapen, 1),
    ("negated", _negated, FEWEST_WITNESSES),
    ("times-a-length", partial(_scaled, power=1), FEWEST_WITNESSES),
    ("over-a-length", partial(_scaled, power=-1), FEWEST_WITNESSES),
    ("constant-factor", _constant_factor, FEWEST_WITNESSES),
    ("no-shift", _overflows, 1),
    ("state-not-kept", _forgets, FEWEST_WITNESSES),
    ("state-leaks", _leaks, FEWEST_WITNESSES),
)
# These hold whatever else is wrong, and come after it.
SIDE_ISSUES: dict[str, Callable[[DrillTrial], bool]] = {
    "mutates-input": lambda trial: bool(trial.changed),
    "wrong-dtype": lambda trial: bool(trial.mistyped) and trial.numbers_agree,
    "missing-error": lambda trial: bool(trial.target.error) and not trial.right,
}

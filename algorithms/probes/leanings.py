"""What can be said for certain from the results alone: which way every wrong one errs."""

from algorithms.probes.evidence import ProblemEvidence, Suspicion, Test, nearly_all
from algorithms.probes.symptoms import wording
from algorithms.specs.answers import unmatched
from algorithms.specs.kind import flatten
from algorithms.trial import ProblemTrial

# Among fewer, a likeness may be chance.
FEWEST_FAILURES = 10


def item_for_position(evidence: ProblemEvidence) -> Suspicion | None:
    """The result holds the items where their positions were asked for, or the other way round."""

    def mixed_up(trial: ProblemTrial) -> bool:
        got, expected = flatten(trial.got), flatten(trial.expected)
        return bool(got) and any(
            all(0 <= i < len(items) for i in places)
            and [items[i] for i in places] in (values, values[::-1])
            for items in trial.arguments
            if isinstance(items, list)
            for places, values in ((got, expected), (expected, got))
        )

    if len(evidence.failures) < FEWEST_FAILURES or not nearly_all(evidence.failures, mixed_up, 1):
        return None
    return Suspicion("wrong-return", mixed_up, wording("wrong-return", "item-or-position"))


def leaning(evidence: ProblemEvidence) -> Suspicion | None:
    tests: list[tuple[str, str, Test]] = [
        ("left-out", "wrongly-false", lambda t: t.got is False and t.expected is True),
        ("let-in", "wrongly-true", lambda t: t.got is True and t.expected is False),
        ("miscount", "too-high", lambda t: _are_numbers(t) and t.got > t.expected),
        ("miscount", "too-low", lambda t: _are_numbers(t) and t.got < t.expected),
        ("duplicates", "repeats", lambda t: _spare(t) == (True, False) and _only_repeats(t)),
        ("left-out", "items-missing", lambda t: _spare(t) == (False, True)),
        ("let-in", "items-extra", lambda t: _spare(t) == (True, False)),
        ("reused-item", "used-again", _overdraws),
    ]
    for code, symptom, test in tests:
        if nearly_all(evidence.failures, test, 1):
            return Suspicion(code, test, wording(code, symptom))
    return None


def _are_numbers(trial: ProblemTrial) -> bool:
    return {type(trial.got), type(trial.expected)} <= {int, float}


def _spare(trial: ProblemTrial) -> tuple[bool, bool] | None:
    """Whether the result has items that the answer lacks, and the other way round."""
    got, expected, inner = trial.got, trial.expected, trial.cases.any_inner_order
    if not (type(got) is list and type(expected) is list):
        return None
    return bool(unmatched(got, expected, inner)), bool(unmatched(expected, got, inner))


def _overdraws(trial: ProblemTrial) -> bool:
    """The answer is picked from the input, and the result picks one item too often."""
    items = trial.arguments[0]
    if not all(type(each) is list for each in (items, trial.got, trial.expected)):
        return False
    picked = not unmatched(trial.expected, items) and all(item in items for item in trial.got)
    return picked and bool(unmatched(trial.got, items))


def _only_repeats(trial: ProblemTrial) -> bool:
    inner = trial.cases.any_inner_order
    return not any(unmatched([item], trial.expected, inner) for item in trial.got)

"""The last thing that can be said for certain: which way every wrong result errs."""

from algorithms.probes.evidence import Evidence, Suspicion, Test, nearly_all
from algorithms.probes.symptoms import wording
from algorithms.specs.answers import unmatched
from algorithms.trial import ProblemTrial


def leaning(evidence: Evidence) -> Suspicion | None:
    tests: list[tuple[str, str, Test]] = [
        ("left-out", "wrongly-false", lambda t: t.got is False and t.expected is True),
        ("let-in", "wrongly-true", lambda t: t.got is True and t.expected is False),
        ("miscount", "too-high", lambda t: _are_numbers(t) and t.got > t.expected),
        ("miscount", "too-low", lambda t: _are_numbers(t) and t.got < t.expected),
        ("duplicates", "repeats", lambda t: _spare(t) == (True, False) and _only_repeats(t)),
        ("left-out", "items-missing", lambda t: _spare(t) == (False, True)),
        ("let-in", "items-extra", lambda t: _spare(t) == (True, False)),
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


def _only_repeats(trial: ProblemTrial) -> bool:
    inner = trial.cases.any_inner_order
    return not any(unmatched([item], trial.expected, inner) for item in trial.got)

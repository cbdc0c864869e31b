"""What can be said from one failing call alone, whatever the problem."""

import re
from dataclasses import replace
from pathlib import Path

from algorithms.bench import Trial
from algorithms.probes.evidence import Evidence, Suspicion, nearly_all
from algorithms.results import misfit
from drills.core.exercise import read_vocabulary
from drills.core.verdict import Finding

SYMPTOMS = Path(__file__).with_name("symptoms.toml")
TYPING_SLIPS = ("NameError", "AttributeError", "TypeError", "ImportError", "ModuleNotFoundError")
# Python's message, and what usually lies behind it.
CAUSES = {
    r"'(int|float|list)' object is not callable": (
        "A variable named max, min, sum or len hides the function of that name."
        " And a list is indexed with [ ], not ( )."
    ),
    r"'NoneType' object|type 'NoneType'": (
        "Something on that line is None. A list's sort(), reverse() and append() change it in"
        " place and give None, and so does a function with no return."
    ),
    r"unhashable type: 'list'": "A list cannot go in a set or be a dict key. A tuple can.",
    r"'int' and 'str'|'str' and 'int'|concatenate str|must be str, not int|expected str inst": (
        'Text and numbers do not mix: "1" is not 1. Convert with int() or str().'
    ),
    r"indices must be integers.*float|'float' object cannot be interpreted": (
        "/ always gives a float. Use // for an index or a count."
    ),
    r"'list' object has no attribute '(start|end)'": (
        "An interval is a plain list here: its start is item 0, and its end is item 1."
    ),
    r"^KeyError": (
        "A dict has no entry for a key until you give it one. Test with in first, or use get()."
    ),
    r"Solution\.\w+\(\) takes \d+ positional": "A method takes self before its other parameters.",
    r"append\(\) takes exactly one": "append() adds one item. Write a pair as [a, b].",
}


def python_slip(evidence: Evidence) -> Suspicion | None:
    """A misspelt or misused name fails wherever its line is reached, which is no edge to blame."""

    def slipped(trial: Trial) -> bool:
        raised = trial.raised
        # A stray None may well come from a case that was overlooked.
        return bool(raised and raised.kind in TYPING_SLIPS and "NoneType" not in raised.message)

    return Suspicion(None, slipped) if nearly_all(evidence.failures, slipped) else None


def never_answers(evidence: Evidence) -> bool:
    """Whether it hangs or trips over Python on nearly every input, and so shows no method."""
    kinds = (*TYPING_SLIPS, "UnboundLocalError")
    return nearly_all(evidence.short, lambda t: t.hung or bool(t.raised and t.raised.kind in kinds))


def likely_cause(witness: Trial) -> tuple[str, ...]:
    message = str(witness.raised or "")
    return tuple(cause for pattern, cause in CAUSES.items() if re.search(pattern, message))


def plainer_wording(code: str, witness: Trial) -> Finding | None:
    """A problem's words for a reason are about its method, and would mislead in these cases."""
    if witness.hung:
        return wording(code, "endless-loop")
    if witness.raised:
        overran = code == "off-by-one" and witness.raised.kind == "IndexError"
        return wording(code, "past-the-end") if overran else None
    if code != "wrong-return":
        return None
    if witness.got is None:
        return wording(code, "returns-none")
    both_lists = isinstance(witness.got, list) and isinstance(witness.expected, list)
    mistyped = not both_lists and misfit(witness.got, witness.expected)
    return wording(code, "wrong-type") if mistyped else None


def wording(code: str, symptom: str) -> Finding:
    return replace(read_vocabulary(SYMPTOMS)[symptom], code=code)

"""What can be said from one failing call alone, whatever the problem."""

import re
from dataclasses import replace
from pathlib import Path

from algorithms.probes.evidence import ProblemEvidence, Suspicion, nearly_all
from algorithms.specs.answers import misfit
from algorithms.specs.flaws import Flawed
from algorithms.trial import ProblemTrial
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
    r"missing 1 required positional argument": (
        "A call gives one argument too few. Inside a class, call a method as self.name(...)."
    ),
    r"maxint|iteritems|itervalues|has_key|'cmp'|'(long|unicode|unichr)' is not": (
        "That name is from Python 2. Use sys.maxsize, items(), values(), in, key=, int or str."
    ),
    r"^UnboundLocalError": (
        "A function that assigns to a name gets its own variable of that name. Set it before you"
        " read it, or declare it nonlocal to use the outer one."
    ),
    r"'(ListNode|TreeNode|Node)' (object is not|has no len)|of type '(ListNode|TreeNode|Node)'": (
        "The argument is a node, not a Python list. Read its val, and follow its links."
    ),
    r"instances of '(ListNode|TreeNode)'": (
        "Nodes have no order. Compare their values, or put a counter before the node in a tuple."
    ),
    r"'int' object is not iterable": (
        "One number stands where several items are needed. Add one item with append(), not +=,"
        " and count with range()."
    ),
    r"append\(\) takes exactly one": "append() adds one item. Write a pair as [a, b].",
}


def python_slip(evidence: ProblemEvidence) -> Suspicion | None:
    """A misspelt or misused name fails wherever its line is reached, which is no edge to blame."""

    def slipped(trial: ProblemTrial) -> bool:
        raised = trial.raised
        # A stray None may well come from a case that was overlooked.
        return bool(raised and raised.kind in TYPING_SLIPS and "NoneType" not in raised.message)

    return Suspicion(None, slipped) if nearly_all(evidence.failures, slipped) else None


def likely_cause(witness: ProblemTrial) -> tuple[str, ...]:
    message = str(witness.raised or "")
    return tuple(cause for pattern, cause in CAUSES.items() if re.search(pattern, message))


def plainer_wording(code: str, witness: ProblemTrial) -> Finding | None:
    """A problem's words for a reason are about its method, and would mislead in these cases."""
    if witness.hung and code not in ("visited-set", "too-slow"):
        return wording(code, "endless-loop")
    if witness.raised:
        overran = code == "off-by-one" and witness.raised.kind == "IndexError"
        return wording(code, "past-the-end") if overran else None
    if code != "wrong-return":
        return None
    if witness.got is None:
        return wording(code, "returns-none")
    if isinstance(witness.got, Flawed):
        return wording(code, "wrong-type")
    both_lists = isinstance(witness.got, list) and isinstance(witness.expected, list)
    mistyped = not both_lists and misfit(witness.got, witness.expected)
    return wording(code, "wrong-type") if mistyped else None


def wording(code: str, symptom: str) -> Finding:
    return replace(read_vocabulary(SYMPTOMS)[symptom], code=code)

"""Reading an input that the learner typed, or pasted from the statement or from LeetCode."""

import re
from contextlib import suppress

from algorithms.specs.cases import Cases
from algorithms.specs.design import from_two_lists
from algorithms.specs.text import Text
from drills.core.arguments import TypedArray, parse_arguments
from drills.core.errors import Refused
from drills.core.exercise import Exercise
from drills.core.spec import Arguments

MOST_ITEMS = 1000
# Two strings or lists with only a line break between them, as in LeetCode's box of test cases.
LINE_BREAK = re.compile(r"""(?<=[\]"'\w])[ \t]*\r?\n\s*(?=[\["'\d-])""")


def read_input(exercise: Exercise, cases: Cases, text: str) -> Arguments:
    """Return arguments that keep the contract, or raise Refused."""
    typed = _parsed(exercise, cases, _without_labels(text))
    arguments = tuple(item.values if isinstance(item, TypedArray) else item for item in typed)
    if any(isinstance(value, list | str) and len(value) > MOST_ITEMS for value in arguments):
        raise Refused(f"The input is longer than the limit of {MOST_ITEMS:,} items.")
    try:
        return cases.checked(arguments)
    except ValueError as error:
        raise Refused(f"This problem does not allow that input: {error}.") from None


def _without_labels(text: str) -> str:
    text = re.split(r"^\s*Output\b", text.strip(), flags=re.MULTILINE)[0]
    return LINE_BREAK.sub(", ", re.sub(r"^Input\b:?", "", text).strip())


def _parsed(exercise: Exercise, cases: Cases, text: str) -> Arguments:
    # A shell strips the quotes from a lone string.
    if len(cases.kinds) == 1 and isinstance(cases.kinds[0], Text) and text.isalnum():
        return (text,)
    if cases.has_calls or exercise.leetcode_class:
        with suppress(Refused):
            two_lists = parse_arguments(re.sub(r"\]\s+\[\[", "], [[", text), ("names", "arguments"))
            if script := from_two_lists(*two_lists):
                return script if cases.has_calls else (*script[:-1], [c[1:] for c in script[-1]])
    if exercise.leetcode_parameters:
        with suppress(Refused):
            return parse_arguments(text, exercise.leetcode_parameters)
    return parse_arguments(text, exercise.parameters)

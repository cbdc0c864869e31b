"""Reading an input that the learner typed, or pasted from the statement or from LeetCode."""

from contextlib import suppress

from algorithms.problem import Problem
from algorithms.specs.cases import length
from algorithms.specs.kind import Arguments
from algorithms.specs.text import Text
from drills.core.arguments import TypedArray, parse_arguments
from drills.core.errors import Refused

MOST_ITEMS = 1000


def read_input(problem: Problem, text: str) -> Arguments:
    """Return arguments that keep the contract, or raise Refused."""
    typed = _parsed(problem, text.strip())
    arguments = tuple(item.values if isinstance(item, TypedArray) else item for item in typed)
    if length(arguments) > MOST_ITEMS:
        raise Refused(f"The input is longer than the limit of {MOST_ITEMS:,} items.")
    if fault := problem.cases.fault(arguments):
        raise Refused(f"This problem does not allow that input: {fault}.")
    return arguments


def _parsed(problem: Problem, text: str) -> Arguments:
    exercise, kinds = problem.exercise, problem.cases.kinds
    # A shell strips the quotes from a lone string.
    if len(kinds) == 1 and isinstance(kinds[0], Text) and text.isalnum():
        return (text,)
    if theirs := exercise.leetcode_parameters:
        with suppress(Refused):
            return parse_arguments(text, theirs)
    return parse_arguments(text, exercise.parameters)

"""Plain words for exceptions, and the ones that say nothing about the learner's ideas."""

import re
from collections.abc import Iterator

EXPLAINED: dict[type[BaseException], str] = {
    EOFError: "input() has nothing to read: the grader passes the input as arguments",
    SystemExit: "exit() was called: return the result instead",
    MemoryError: "it asked for more than the limit of 1 GiB",
    RecursionError: "the recursion never reached a base case, or went too deep",
}
# Unfinished code, or a tool left switched on. These get no name, so they are never filed.
ACCIDENTS = (NotImplementedError, ImportError, EOFError, SystemExit, FloatingPointError, Warning)
DEBUGGER = "Line {} starts the debugger, which cannot run in the grader, so it was skipped."
# A line that turns warnings into exceptions.
STRICT = re.compile(
    r"""(seterr|errstate)\(.*['"]raise['"]|(simplefilter|filterwarnings)\(.*['"]error['"]"""
)


def is_accident(error: type[BaseException] | None) -> bool:
    return error is not None and issubclass(error, ACCIDENTS)


def accident_notes(error: type[BaseException] | None, source: str) -> Iterator[str]:
    if error is not None and issubclass(error, FloatingPointError | Warning):
        for number, line in enumerate(source.splitlines(), 1):
            if STRICT.search(line.partition("#")[0]):
                yield (
                    f"Line {number} turns warnings into errors, harmless ones too, such as a tiny "
                    "number rounding to 0. Remove it and run again."
                )

"""Loading and calling a learner's file. This runs only in the child process."""

import difflib
import linecache
import sys
import traceback
import types
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from time import monotonic
from typing import Any

from drills.core import system
from drills.core.errors import BrokenContent
from drills.core.trail import TRAIL
from drills.core.verdict import Example, Halt, Raised, Verdict, out_of_time

FILE_NAME = "<solution>"
CALL_LIMIT_S = 3.0
LONGEST_MESSAGE = 300
# Web pages indent code with spaces that Python does not accept.
PASTED_SPACES = str.maketrans("\u00a0\u2002\u2003\u3000", "    ", "\u200b\ufeff")
EXPLAINED: dict[type[BaseException], str] = {
    EOFError: "input() has nothing to read: the grader passes the input as arguments",
    SystemExit: "exit() was called: return the result instead",
    MemoryError: "it asked for more than the limit of 1 GiB",
    RecursionError: "the recursion never reached a base case, or went too deep",
}

Function = Callable[..., Any]
Finder = Callable[[dict[str, Any]], Function | None]


class _Alarm(BaseException):
    """Not an Exception, so that the learner's `except Exception` lets it through."""


@dataclass(frozen=True)
class Outcome:
    value: Any = None
    raised: Raised | None = None
    printed: str = ""
    # The class behind `raised`, which cannot travel in a verdict.
    error_type: type[BaseException] | None = None


@dataclass
class Solution:
    function: Function
    notes: list[str] = field(default_factory=list)

    def call(
        self, *arguments: Any, label: str = "", shown: str = "", limit: float = CALL_LIMIT_S
    ) -> Outcome:
        """Call the function. `label` and `shown` name the case if it hangs or kills the process.

        A call that outlasts `limit` seconds raises Halt.
        """
        return _guarded(lambda: self.function(*arguments), label, shown, limit)


def load_solution(
    source: str,
    name: str,
    find: Finder | None = None,
    given: Mapping[str, Any] | None = None,
) -> Solution:
    """Run the file with the `given` names in scope and pick out its function, or raise Halt."""
    source = source.translate(PASTED_SPACES)
    try:
        code = compile(source, FILE_NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        summary = "Python cannot read this file."
        raise Halt(Verdict("error", summary, example=Example(raised=_unreadable(error)))) from None
    linecache.cache[FILE_NAME] = (len(source), None, source.splitlines(keepends=True), FILE_NAME)
    module = sys.modules["solution"] = types.ModuleType("solution")
    names = vars(module)
    names.update(given or {})
    loading = _guarded(lambda: exec(code, names), "loading the file", "", CALL_LIMIT_S)
    function = find(names) if find else names.get(name)
    if callable(function):
        notes = [_top_level_note(loading.raised)] if loading.raised else []
        return Solution(function, notes)
    if loading.raised:
        example = Example(raised=loading.raised, printed=loading.printed)
        raise Halt(Verdict("error", f"The file stopped before defining {name}.", example=example))
    own = [key for key, value in names.items() if callable(value) and key not in (given or {})]
    near = difflib.get_close_matches(name, own, n=1, cutoff=0.5)
    repair = f" Rename {near[0]} to {name}." if near else ""
    raise Halt(Verdict("error", f"The file defines no function named {name}.{repair}"))


def load_module(path: Path) -> types.ModuleType:
    """Run a content file afresh: cached bytecode would miss two saves within one second."""
    module = types.ModuleType(f"content_{path.parent.name}_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    if not path.is_file():
        raise BrokenContent(f"{path} is missing. `dailygrad new` writes an example of it.")
    try:
        exec(compile(path.read_bytes(), path, "exec", dont_inherit=True), vars(module))
    except SyntaxError as error:
        raise BrokenContent(f"{path}, line {error.lineno}: {error.msg}.") from error
    return module


def _guarded(action: Callable[[], Any], label: str, shown: str, limit: float) -> Outcome:
    TRAIL.begin(label, shown)
    try:
        deadline = monotonic() + limit
        system.set_alarm(limit)
        try:
            value = action()
        finally:
            system.set_alarm(0)
        if monotonic() >= deadline:  # a bare `except` caught the alarm, and made up a result
            raise _Alarm
    except _Alarm as alarm:
        raised = _placed(alarm, "Still running", f"stopped after {limit:g} s")
        raise Halt(out_of_time(label, shown, TRAIL.printed, raised)) from None
    except BaseException as error:
        message = EXPLAINED.get(type(error)) or str(error)[:LONGEST_MESSAGE]
        raised = _placed(error, type(error).__name__, message)
        return Outcome(None, raised, TRAIL.printed, type(error))
    return Outcome(value, None, TRAIL.printed)


def ring(_signal: int, _frame: types.FrameType | None) -> None:
    raise _Alarm


def _placed(error: BaseException, kind: str, message: str) -> Raised:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE_NAME and line]
    if not lines:
        return Raised(kind, message)
    return Raised(kind, message, lines[-1], linecache.getline(FILE_NAME, lines[-1]).strip())


def _unreadable(error: Exception) -> Raised:
    if isinstance(error, SyntaxError):
        return Raised(type(error).__name__, error.msg, error.lineno, (error.text or "").strip())
    return Raised(type(error).__name__, str(error))


def _top_level_note(raised: Raised) -> str:
    return f"Line {raised.line} stopped the file's top-level code ({raised}); graded all the same."

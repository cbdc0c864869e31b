"""Loading and calling a learner's file. This runs only in the child process."""

import __future__

import sys
import traceback
import types
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any
lazy import difflib

lazy import numpy as np

from drills.core.clock import CLOCK, Overtime
from drills.core.crashes import DEBUGGER, EXPLAINED
from drills.core.errors import BrokenContent
from drills.core.trail import TRAIL
from drills.core.verdict import Example, Halt, Raised, Verdict, out_of_time

FILE_NAME = "<solution>"
CALL_LIMIT_S = 3.0
LONGEST_MESSAGE = 300
# Web pages indent code with spaces that Python does not accept.
PASTED_SPACES = str.maketrans("\u00a0\u2002\u2003\u3000", "    ", "\u200b\ufeff")

Function = Callable[..., Any]
Finder = Callable[[dict[str, Any]], Function | None]


@dataclass(frozen=True)
class Outcome:
    value: Any = None
    raised: Raised | None = None
    printed: str = ""
    # The class behind `raised`, which cannot travel in a verdict.
    error_type: type[BaseException] | None = None

    @property
    def hung(self) -> bool:
        return self.error_type is Overtime


@dataclass
class Solution:
    function: Function
    notes: list[str] = field(default_factory=list)
    source: str = ""

    def call(
        self, *arguments: Any, label: str = "", shown: str = "", limit: float = CALL_LIMIT_S
    ) -> Outcome:
        """Call the function, and raise Halt if that outlasts `limit` seconds."""
        outcome = self.attempt(lambda: self.function(*arguments), label, shown, limit)
        if outcome.hung:
            raise Halt(out_of_time(label, shown, outcome.printed, outcome.raised))
        return outcome

    def attempt(
        self,
        action: Callable[[], Any],
        label: str = "",
        shown: str = "",
        limit: float = CALL_LIMIT_S,
    ) -> Outcome:
        """Run code that calls the solution. `label` and `shown` name the case if it crashes."""
        TRAIL.begin(label, shown)
        hook, sys.breakpointhook = sys.breakpointhook, self._skip_debugger
        try:
            CLOCK.start(limit)
            try:
                value = action()
            finally:
                CLOCK.stop()
            if CLOCK.is_over:  # a bare `except` caught the alarm, and made up a result
                raise Overtime
        except BaseException as error:
            CLOCK.stop()  # the alarm may have rung inside the `finally`
            return Outcome(None, self._placed(error, limit), TRAIL.printed, type(error))
        finally:
            sys.breakpointhook = hook
        return Outcome(value, None, TRAIL.printed)

    def _skip_debugger(self, *_: Any, **__: Any) -> None:
        if (note := DEBUGGER.format(sys._getframe(1).f_lineno)) not in self.notes:
            self.notes.append(note)

    def _placed(self, error: BaseException, limit: float) -> Raised:
        kind, message = type(error).__name__, EXPLAINED.get(type(error)) or _message(error)
        if isinstance(error, Overtime):
            kind, message = "Still running", f"stopped after {limit:g} s"
        frames = [
            (frame.f_code.co_name, line)
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_code.co_filename == FILE_NAME and line
        ]
        if not frames:
            return Raised(kind, message)
        # A slow demo is the top-level line's doing, and not that of the function that it times.
        is_demo = isinstance(error, Overtime) and frames[0][0] == "<module>"
        line = frames[0 if is_demo else -1][1]
        return Raised(
            kind, message, line, "".join(self.source.split("\n")[line - 1 : line]).strip()
        )


def drill_names() -> dict[str, Any]:
    """What a drill may use without importing it."""
    return {"np": np}


@lru_cache(maxsize=64)
def compiled(source: str, file_name: str = FILE_NAME) -> types.CodeType:
    """Annotations stay text, so that a misspelt one can never raise, whoever looks at it."""
    flags: int = __future__.annotations.compiler_flag
    code: types.CodeType = compile(source.translate(PASTED_SPACES), file_name, "exec", flags, True)
    return code


def load_solution(
    source: str,
    name: str,
    find: Finder | None = None,
    given: Mapping[str, Any] | None = None,
) -> Solution:
    """Run the file with the `given` names in scope and pick out its function, or raise Halt."""
    try:
        code = compiled(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        summary = "Python cannot read this file."
        raise Halt(Verdict("error", summary, example=Example(raised=_unreadable(error)))) from None
    module = sys.modules["solution"] = types.ModuleType("solution")
    names = vars(module)
    names.update(given or {})
    file = Solution(lambda: exec(code, names), source=source.translate(PASTED_SPACES))
    loading = file.attempt(file.function, "loading the file")
    function = find(names) if find else names.get(name)
    if callable(function):
        notes = [_top_level_note(loading.raised)] if loading.raised else []
        return Solution(function, file.notes + notes, file.source)
    if loading.raised:
        example = Example(raised=loading.raised, printed=loading.printed)
        raise Halt(Verdict("error", f"The file stopped before defining {name}.", example=example))
    own = [key for key, value in names.items() if callable(value) and key not in (given or {})]
    near = difflib.get_close_matches(name, own, n=1, cutoff=0.5)
    repair = f" Rename {near[0]} to {name}." if near else ""
    noun = "class" if name[0].isupper() else "function"
    raise Halt(Verdict("error", f"The file defines no {noun} named {name}.{repair}"))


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


def _message(error: BaseException) -> str:
    try:
        return str(error)[:LONGEST_MESSAGE]
    except Exception:  # the learner's own exception may fail to describe itself
        return ""


def _unreadable(error: Exception) -> Raised:
    if isinstance(error, SyntaxError):
        return Raised(type(error).__name__, error.msg, error.lineno, (error.text or "").strip())
    return Raised(type(error).__name__, str(error))


def _top_level_note(raised: Raised) -> str:
    return f"Line {raised.line} stopped the file's top-level code ({raised}); graded all the same."

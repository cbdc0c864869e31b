"""Running a file for what it prints, a statement at a time. This runs in the child process."""

import ast
import io
import os
import sys
import traceback
import types
import warnings
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any

from drills.core.solution import drill_names

FILE_NAME = "<script>"
FIRST_LINES, LAST_LINES = 500, 50
LONGEST_LINE = 400


@dataclass(frozen=True)
class Printed:
    # The line of the top-level statement that was running, or of the error. 0 for neither.
    line: int
    text: str
    is_error: bool = False


class _Output(io.TextIOBase):
    """Sends the first lines as they come, and holds the last ones for the end."""

    def __init__(self, send: Callable[[Printed], None]) -> None:
        self._send = send
        self.line, self.is_hidden = 0, False
        self._unfinished = ""
        self._count = 0
        self._last: deque[Printed] = deque(maxlen=LAST_LINES)

    def write(self, text: str) -> int:
        if not self.is_hidden:
            *lines, rest = (self._unfinished + text).split("\n")
            self._unfinished = _overwritten(rest)[: LONGEST_LINE + 1] + "\r" * rest.endswith("\r")
            for line in lines:
                self.add(Printed(self.line, _overwritten(line)))
        return len(text)

    def add(self, printed: Printed) -> None:
        if len(printed.text) > LONGEST_LINE:
            printed = Printed(printed.line, printed.text[:LONGEST_LINE] + "…", printed.is_error)
        self._count += 1
        (self._send if self._count <= FIRST_LINES else self._last.append)(printed)

    def end_line(self) -> None:
        if self._unfinished:
            self.write("\n")

    def finish(self) -> None:
        if (left_out := self._count - FIRST_LINES - LAST_LINES) > 0:
            self._send(Printed(0, f"… {left_out:,} more lines"))
        for printed in self._last:
            self._send(printed)


def run_script(
    source: str,
    hidden_lines: int,
    as_session: bool,
    given: str,
    progress: Callable[[Printed], None],
) -> None:
    """The first `hidden_lines` run without showing anything.

    `given` names a function of the source, which returns what it may use without an import.
    """
    try:
        statements = ast.parse(source, FILE_NAME).body
    except (SyntaxError, ValueError, RecursionError) as error:
        message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        progress(Printed(getattr(error, "lineno", 0) or 0, message, is_error=True))
        return
    os.environ["MPLBACKEND"] = "Agg"  # there is no window for a plot to wait in
    output = sys.stdout = sys.stderr = _Output(progress)
    warnings.simplefilter("default", RuntimeWarning)
    warnings.formatwarning = _warning_in_brief
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    names = vars(module)
    names |= resolve_name(given)(source) if given else drill_names()
    hidden_error = None
    for statement in statements:
        output.line, output.is_hidden = statement.lineno, statement.lineno <= hidden_lines
        try:
            _execute(statement, names)
        except SystemExit:
            break
        except BaseException as error:
            output.end_line()
            if output.is_hidden:
                hidden_error = hidden_error or _described(error, statement.lineno)
                continue
            # A name is often missing because something above failed.
            if hidden_error and isinstance(error, NameError):
                output.add(hidden_error)
                hidden_error = None
            output.add(_described(error, statement.lineno))
            if not as_session:
                break
        output.end_line()
    output.finish()


def _execute(statement: ast.stmt, names: dict[str, Any]) -> None:
    """An expression on a line of its own shows its value, as in a notebook."""
    if isinstance(statement, ast.Expr) and not isinstance(statement.value, ast.Constant):
        value = eval(compile(ast.Expression(statement.value), FILE_NAME, "eval"), names)
        if value is not None:
            print(repr(value))
    else:
        exec(compile(ast.Module([statement], []), FILE_NAME, "exec"), names)


def _described(error: BaseException, line: int) -> Printed:
    frames = traceback.walk_tb(error.__traceback__)
    own = [at for frame, at in frames if frame.f_code.co_filename == FILE_NAME]
    return Printed(own[-1] if own else line, f"{type(error).__name__}: {error}", is_error=True)


def _warning_in_brief(message: Warning | str, category: type[Warning], *_: Any, **__: Any) -> str:
    return f"{category.__name__}: {message}\n"


def _overwritten(line: str) -> str:
    """What a progress bar's carriage returns would leave on the screen."""
    return line.rstrip("\r").rpartition("\r")[2]

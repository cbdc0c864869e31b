"""A pane that runs code and shows what it prints, as it prints it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby

from rich.table import Table
from textual.app import ComposeResult
from textual.widgets import Footer

from app.study.text import printable
from app.tui.shell.dialogs import Dialog
from app.tui.shell.page import Pane, titled
from app.tui.shell.shell import running_shell
from app.views.text import BAD, MUTED, plain
from drills.core.runner import Cancelled
lazy from app.study.practice.scratch import run_script
lazy from drills.core.script import Printed

REDRAW_S = 0.15


class ScriptPane(Pane):
    def __init__(self, id: str) -> None:
        super().__init__("Output", plain("Ctrl+R runs the code.", MUTED), id=id)
        self._shell = running_shell()
        # The lines of the run that is under way, which a thread adds to.
        self._lines: list[Printed] | None = None
        self._drawn = 0

    def start(self, source: str, *, as_session: bool = False, is_problem: bool = False) -> None:
        self.stop()
        lines: list[Printed] = []
        self._lines = lines
        self._drawn = -1
        self.set_timer(REDRAW_S, partial(self._draw_so_far, lines))

        def run() -> None:
            with suppress(Cancelled):
                run_script(
                    self._shell.study,
                    source,
                    lines.append,
                    as_session=as_session,
                    is_problem=is_problem,
                )
            self._shell.soon(self._finish, lines, "Output")
            self._shell.study.runner.prepare()

        self._shell.in_background(run)

    def stop(self) -> bool:
        """Return whether anything was running."""
        if (lines := self._lines) is not None:
            self._shell.study.runner.cancel()
            self._finish(lines, "Stopped")
        return lines is not None

    def on_unmount(self) -> None:
        if self._lines is not None:
            self._shell.study.runner.cancel()

    def _draw_so_far(self, lines: list[Printed]) -> None:
        if lines is self._lines:
            titled(self, "Running… Escape stops it")
            if len(lines) != self._drawn:
                self._draw(lines[:])
            self.set_timer(REDRAW_S, partial(self._draw_so_far, lines))

    def _finish(self, lines: list[Printed], title: str) -> None:
        if lines is self._lines and self.is_attached:
            self._lines = None
            titled(self, title)
            self._draw(lines)
            if not lines:
                self.body.update(plain("It printed nothing.", MUTED))

    def _draw(self, lines: Sequence[Printed]) -> None:
        self._drawn = len(lines)
        self.body.update(_numbered(lines))
        self.scroll_end(animate=False)


class ScriptOutput(Dialog[None]):
    """The learner's file, run once as a script."""

    def __init__(self, source: str, *, is_problem: bool) -> None:
        super().__init__("Output")
        self._source, self._is_problem = source, is_problem

    def compose(self) -> ComposeResult:
        yield ScriptPane(id="box")
        yield Footer(compact=True, show_command_palette=False)

    def on_mount(self) -> None:
        self.query_one(ScriptPane).show("")
        self.query_one(ScriptPane).start(self._source, is_problem=self._is_problem)

    def action_cancel(self) -> None:
        if not self.query_one(ScriptPane).stop():
            self.finish(None)


def _numbered(lines: Sequence[Printed]) -> Table:
    """Each piece of output stands beside the number of the line that gave it."""
    table = Table.grid(padding=(0, 2))
    table.add_column(justify="right", no_wrap=True)
    table.add_column(overflow="fold")
    for (line, is_error), group in groupby(lines, lambda one: (one.line, one.is_error)):
        text = printable("\n".join(one.text for one in group))
        table.add_row(plain(str(line or ""), MUTED), plain(text, BAD if is_error else ""))
    return table

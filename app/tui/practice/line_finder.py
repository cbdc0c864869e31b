"""After a failure: look for the line when asked, and mark it in the editor."""

from functools import partial

from rich.console import Group
from rich.text import Text

from app.study.practice import locating
from app.study.practice.grading import GradedAttempt
from app.tui.practice.draft_editor import DraftEditor
from app.tui.practice.result_pane import ResultPane, progress_bar
from app.tui.shell.shell import Shell
from app.views.locating import NO_LINE, change, suspicion
from app.views.text import CAUTION, MUTED, plain
from drills.core.locating.suspects import Suspect


class LineFinder:
    def __init__(self, shell: Shell, editor: DraftEditor, pane: ResultPane) -> None:
        self._shell, self._editor, self._pane = shell, editor, pane
        self._graded: GradedAttempt | None = None
        # Tells this search's news from that of one which was given up.
        self._search: object | None = None
        self._suspects: tuple[Suspect, ...] | None = None
        self._shown = 0

    @property
    def can_look(self) -> bool:
        return self._graded is not None and locating.has_a_line(self._graded)

    @property
    def failing_input(self) -> str:
        example = self._graded and self._graded.verdict.example
        return example.replay if example else ""

    def follow(self, graded: GradedAttempt | None) -> None:
        self.cancel()
        self._graded, self._suspects = graded, None
        self._editor.mark_line(None)

    def cancel(self) -> bool:
        """Return whether a search was under way."""
        if self._search is None:
            return False
        self._search = None
        self._shell.study.runner.cancel()
        self._pane.show_lead(None)
        return True

    def find(self) -> None:
        """The first press searches, and each further one moves to the next line."""
        if self._graded is None or self._search:
            return
        if self._graded.source != self._editor.text:
            self._shell.say("The code has changed since it ran. Ctrl+R runs it again.")
        elif self._suspects is None:
            self._search = search = object()
            self._advance(search, 0)
            work = partial(self._look, search, self._graded)
            self._shell.in_background(work, partial(self._arrive, search))
        else:
            self._show(self._shown + 1)

    def show_change(self) -> bool:
        """The hint after the last one. Return whether there is a change to show."""
        if not self._suspects or not self._graded or self._graded.source != self._editor.text:
            return False
        suspect = self._suspects[self._shown]
        if suspect.repair:
            title = plain(f"This change at line {suspect.line} passes:", f"bold {CAUTION}")
            self._pane.show_lead(Group(title, change(suspect.repair)))
        return suspect.repair is not None

    def _look(self, search: object, graded: GradedAttempt) -> tuple[Suspect, ...]:
        shell = self._shell
        try:
            return locating.find_lines(
                shell.study, graded, partial(shell.soon, self._advance, search)
            )
        finally:
            shell.study.runner.prepare()

    def _advance(self, search: object, share: float) -> None:
        if search is self._search and self._pane.is_attached:
            self._pane.show_lead(progress_bar("Looking for the line", share))

    def _arrive(self, search: object, suspects: tuple[Suspect, ...]) -> None:
        if search is not self._search or not self._graded or not self._pane.is_attached:
            return
        self._search = None
        if self._graded.source != self._editor.text:
            self._pane.show_lead(None)
            return
        self._suspects = suspects
        self._show(0)
        if suspects:
            locating.count_as_aid(self._shell.study, self._graded.exercise)

    def _show(self, place: int) -> None:
        if not self._suspects:
            self._pane.show_lead(plain(f"{NO_LINE} F12 shows the trace.", CAUTION))
            return
        count = len(self._suspects)
        self._shown = place % count
        suspect = self._suspects[self._shown]
        self._editor.mark_line(suspect.line)
        more = f" {self._shown + 1}/{count} · ^f next" * (count > 1)
        self._pane.show_lead(Text.assemble(suspicion(suspect), plain(more, MUTED)))

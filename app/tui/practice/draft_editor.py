"""The editor, tied to a workspace file: it saves as you type and follows outside edits."""

import os
import subprocess
import threading

from textual.app import SuspendNotSupported
from textual.binding import Binding
from textual.timer import Timer
from textual.widgets.text_area import Selection

from app.study.errors import EXPECTED, Refused, explain
from app.study.practice.workspace import SolutionFile, WorkspaceFile, versions
from app.tui.shell.dialogs import ChoiceDialog
from app.tui.shell.shell import running_shell
from app.tui.widgets.editor.code_editor import CodeEditor
from app.views.mistake_pages import code
from drills.core import system
lazy from app.study.practice.watching import saves

AUTOSAVE_AFTER_S = 0.4
# The watcher wakes this often, even when nothing happens.
FOLLOW_WITHIN_MS = 150


class DraftEditor(CodeEditor):
    BINDINGS = [
        Binding("ctrl+a,f7", "select_all", "Select all", tooltip="To paste over it", show=False)
    ]

    def __init__(self, sheet: WorkspaceFile) -> None:
        super().__init__(sheet.text, id="editor")
        self.sheet = sheet
        self._autosave: Timer | None = None
        self._left = threading.Event()
        self._save_failed = False
        self.shell = running_shell()

    def on_mount(self) -> None:
        row = max(0, len(self.text.rstrip().split("\n")) - 1)
        end = (row, len(self.document[row]))
        self.go_to_line(row + 1)
        # A starter's placeholder line is selected, so that typing replaces it.
        is_starter = isinstance(self.sheet, SolutionFile) and self.text == self.sheet.starter
        self.selection = Selection(self.cursor_location if is_starter else end, end)
        # That scrolled the view while the editor still had no width.
        self.call_after_refresh(self.scroll_to, x=0, animate=False)
        self.shell.in_background(self._follow_saves)

    def on_unmount(self) -> None:
        self._left.set()

    def on_text_area_changed(self) -> None:
        # Not restarted by each key, or steady typing would put off the save for ever.
        if self._autosave is None:
            self._autosave = self.set_timer(AUTOSAVE_AFTER_S, self._save_quietly)

    def follow_settings(self) -> None:
        settings = self.shell.study.settings
        self.configure(settings.tab_size, settings.wrap, settings.line_numbers, settings.completion)

    def save(self) -> None:
        if self.sheet.save(self.text):
            self.shell.say("The file also changed outside. That text is in Earlier versions (F4).")
        self._save_failed = False

    def swap(self, text: str, why: str) -> None:
        self.sheet.replace(self.text, text, why)
        self.replace_text(text)

    def reset(self) -> None:
        self.swap(self.sheet.starter, "before a reset")
        self.shell.say("Reset. Ctrl+Z undoes it, and F4 lists earlier versions.")

    def choose_version(self) -> None:
        found = versions(self.shell.study, self.sheet.name)
        if not found:
            self.shell.say("There are no earlier versions yet.")
            return
        names = [f"{version.at[:16].replace('T', ' ')}  {version.why}" for version in found]
        dialog = ChoiceDialog("Earlier versions", names, [code(one.source) for one in found])
        self.shell.ask(dialog, lambda n: self.swap(found[n].source, "before going back"))

    def follow(self) -> None:
        was_unsaved = self.text != self.sheet.text
        if not self._left.is_set() and (text := self.sheet.follow(self.text)) is not None:
            if was_unsaved:
                self.shell.say("The file changed outside. Your text is in Earlier versions (F4).")
            self.replace_text(text)
            self.shell.timekeeper.touch(was_editing_outside=True)

    def edit_outside(self) -> None:
        """Hand the terminal to the learner's own editor until it exits."""
        self.save()
        chosen = os.environ.get("VISUAL") or os.environ.get("EDITOR") or system.DEFAULT_EDITOR
        fault = ""
        try:
            with self.app.suspend():
                try:  # an error that left this block would leave the screen suspended
                    subprocess.run([*system.split_command(chosen), self.sheet.path], check=False)
                except (OSError, ValueError) as error:
                    fault = getattr(error, "strerror", None) or str(error)
        except SuspendNotSupported:
            fault = "this terminal cannot be handed over"
        if fault:
            raise Refused(f'Cannot start the editor "{chosen}": {fault}. Set VISUAL or EDITOR.')
        self.follow()

    def _save_quietly(self) -> None:
        """On a full disk, say so once, not at every key."""
        self._autosave = None
        try:
            self.save()
        except EXPECTED as error:
            if not self._save_failed:
                self.shell.say(f"Your code is not saved. {explain(error)}", "error")
            self._save_failed = True

    def _follow_saves(self) -> None:
        shell = self.shell
        for saved in saves(self.sheet.path.parent, self._left, FOLLOW_WITHIN_MS):
            if not saved or any(path.name == self.sheet.path.name for path in saved):
                shell.soon(self.follow)

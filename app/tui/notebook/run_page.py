"""What can be done with a recording, on whichever screen shows it."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from textual.timer import Timer

from app.study.notebook import table_export
from app.study.notebook.runs import Recording
from app.study.text import slug
from app.tui.shell.dialogs import ChoiceDialog, ConfirmDialog, LineDialog
from app.tui.shell.page import WRITE_CARD, Page
from drills.core.errors import Refused
lazy from app.tui.notebook.run_plot import RunPlot

AUTOSAVE_S = 2
LONGEST_FILE_STEM = 60
EXPORTS = {
    "Write a Markdown file": ".md",
    "Write a CSV file, for a spreadsheet": ".csv",
    "Copy it as Markdown": "",
}


def typed_path(text: str) -> Path:
    """Quotation marks come with a path that was dragged into the terminal."""
    try:
        return Path(text.strip().strip("'\"")).expanduser().resolve()
    except (RuntimeError, ValueError) as error:
        raise Refused(f"Cannot use the path {text}: {error}") from error


class RunPage(Page):
    BINDINGS = [replace(WRITE_CARD, show=False)]
    _autosave: Timer | None = None

    def shown_run(self) -> Recording | None:
        raise NotImplementedError

    def card_subject(self) -> str:
        return run.title if (run := self.shown_run()) else super().card_subject()

    def autosave_seconds(self) -> float:
        return AUTOSAVE_S

    def autosave(self) -> None:
        self.try_to_save()

    def save_soon(self) -> None:
        """Store typed work within moments, without storing a version for every key."""

        def save() -> None:
            self._autosave = None
            self.autosave()

        self._autosave = self._autosave or self.set_timer(self.autosave_seconds(), save)

    def action_plot(self) -> None:
        if recording := self.shown_run():
            self.app.push_screen(RunPlot([recording]))

    def action_export(self) -> None:
        if recording := self.shown_run():
            self.shell.ask(ChoiceDialog("Export", list(EXPORTS)), partial(self._export, recording))

    def _export(self, recording: Recording, choice: int) -> None:
        if suffix := list(EXPORTS.values())[choice]:
            stem = (recording.experiment or slug(recording.title))[:LONGEST_FILE_STEM]
            ask = LineDialog(
                f"Write it in {Path.cwd()}, or type a path", f"{stem}-{recording.day}{suffix}"
            )
            self.shell.ask(ask, partial(self._write_unless_taken, recording, suffix))
        else:
            self.app.copy_to_clipboard(table_export.as_markdown(recording))
            self.shell.say("Copied. Some terminals ignore this; if yours does, write a file.")

    def _write_unless_taken(self, recording: Recording, suffix: str, name: str) -> None:
        path = typed_path(name)
        if path.is_dir():
            raise Refused(f"{path} is a folder. Give the file a name.")
        path = path if path.suffix else path.with_suffix(suffix)

        def write(_: object = None) -> None:
            table_export.write(recording, path)
            self.shell.say(f"Wrote {path}")

        if path.exists():
            self.shell.ask(ConfirmDialog(f"{path} already exists.", "Replace it"), write)
        else:
            write()

"""The form that exports to a file."""

from datetime import date
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input, Select, Static

from app.study.dates import parse_day
from app.study.errors import EXPECTED, Refused, explain
from app.study.transfer import exporting
from app.tui.shell.dialogs import ConfirmDialog, Form, field, line_input
from app.views.text import plain

# What can be exported: its label, its extension, and a word on it.
KINDS = {
    "post": ("A study-blog post", ".md", "With no dates, the latest day on which you worked."),
    "journal": ("The journal, for a spreadsheet", ".csv", "With no dates, every entry."),
    "run": ("A run, for a spreadsheet", ".csv", "The notebook shows each run's reference."),
    "cards": ("Cards for Anki", ".tsv", "Your mistakes and methods. With no dates, all of them."),
    "everything": ("Everything", ".json", "`dailygrad import` merges it on another computer."),
}


class ExportForm(Form[Path]):
    """Stays open until the file is written, so that a refusal costs no typing."""

    BINDINGS = [Binding("ctrl+s", "submit", "Export", tooltip="Write the file")]

    def __init__(self) -> None:
        super().__init__("Export")
        options = [(f"{label} ({ending})", kind) for kind, (label, ending, _) in KINDS.items()]
        self._kind = Select(options, allow_blank=False, compact=True)
        self._file = line_input(f"~/dailygrad-{self.study.today}.md", id="file")
        self._since = line_input(placeholder=f"such as {self.study.today}", id="since")
        self._until = line_input(placeholder="such as yesterday", id="until")
        self._run = line_input("last", id="run")
        self._remark = Static(classes="remark")
        self._writing = False

    def compose_body(self) -> ComposeResult:
        yield field("What", self._kind)
        yield field("To the file", self._file)
        yield field("First day", self._since).add_class("dates")
        yield field("Last day", self._until).add_class("dates")
        yield field("Run", self._run).add_class("run")
        yield self._remark

    def on_select_changed(self) -> None:
        kind = self._kind.value
        self.query(".dates").set(display=kind not in ("run", "everything"))
        self.query(".run").set(display=kind == "run")
        self._describe()
        if (typed := Path(self._file.value.strip())).suffix.lower() != self._extension:
            self._file.value = str(self._with_extension(typed))

    def on_input_changed(self, event: Input.Changed) -> None:
        """Typing an extension picks the format, as it does on the command line."""
        typed = Path(self._file.value.strip()).suffix.lower()
        if event.input is self._file and typed != self._extension:
            kinds = (kind for kind, (_, ending, _) in KINDS.items() if ending == typed)
            self._kind.value = next(kinds, self._kind.value)

    def action_submit(self, force: bool = False) -> None:
        if self._writing:
            return
        try:
            self._start(force)
        except exporting.AlreadyThere as refusal:
            self.shell.ask(
                ConfirmDialog(str(refusal), "Replace it"), lambda _: self.action_submit(True)
            )
        except EXPECTED as error:
            self._complain(error)

    @property
    def _extension(self) -> str:
        return KINDS[str(self._kind.value)][1]

    def _with_extension(self, path: Path) -> Path:
        ours = path.suffix.lower() in exporting.FORMATS
        stem = path.stem if ours else path.name or "dailygrad"
        return (
            path
            if path.suffix.lower() == self._extension
            else path.parent / (stem + self._extension)
        )

    def _start(self, force: bool) -> None:
        if not (typed := self._file.value.strip().strip("'\"")):
            raise Refused("Name the file to write.")
        try:
            path = self._with_extension(Path(typed).expanduser()).absolute()
        except RuntimeError:
            raise Refused(f"There is no home folder {typed.partition('/')[0]}.") from None
        since, until = self._day(self._since), self._day(self._until)
        run = self._run.value.strip() or "last" if self._kind.value == "run" else ""
        exporting.check_target(path, force)
        shell, study = self.shell, self.study
        shell.save_everything()

        def progress(doing: str, done: int, total: int) -> None:
            shell.soon(self._remark.update, plain(f"{doing}… {done / max(total, 1):.0%}"))

        def write() -> None:
            try:
                holds = exporting.export(
                    study, path, since=since, until=until, run=run, force=force, progress=progress
                )
            except EXPECTED as error:
                shell.soon(self._complain, error)
            else:
                shell.say(f"Wrote {holds} to {path}")
                shell.soon(self._done, path)

        self._writing = True
        self.query_one(".complaint", Static).update("")
        shell.in_background(write)

    def _day(self, box: Input) -> date | None:
        return parse_day(box.value, self.study.today) if self.query_one(".dates").display else None

    def _describe(self) -> None:
        self._writing = False
        self._remark.update(plain(KINDS[str(self._kind.value)][2]))

    def _done(self, path: Path) -> None:
        self._describe()
        self.finish(path)

    def _complain(self, error: Exception) -> None:
        if self.is_attached:
            self._describe()
            self.query_one(".complaint", Static).update(plain(explain(error)))
        else:
            self.shell.say(explain(error), "error")

"""The notebook: every run and every table of the learner's own."""

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical
from textual.widgets import OptionList

from app.study.notebook import importing, runs
from app.study.notebook.listing import NotebookRow, listed
from app.study.notebook.runs import Recording
from app.study.plan.days import Step
from app.study.plan.step_kinds import StepKind
from app.tui.notebook.run_page import RunPage, typed_path
from app.tui.notebook.table_grid import is_block
from app.tui.shell.dialogs import ConfirmDialog, LineDialog, line_input
from app.tui.shell.page import Pane, titled
from app.views.runs import run_name, run_page
from app.views.text import CAUTION, MUTED, one_line, plain
lazy from app.tui.notebook.experiment import ExperimentScreen
lazy from app.tui.notebook.run_comparison import RunComparison
lazy from app.tui.notebook.table_editor import TableEditor

PAGE = 50
PREVIEW_ROWS = 60
EMPTY = (
    "Each run of an experiment lands here, and so can any table of your own.\n\n"
    "Press n to type one, or i to import a CSV file. Or just paste one: TSV or Markdown."
)
NEED_A_RUN = ("open", "edit", "plot", "compare", "export", "delete")


class NotebookScreen(RunPage):
    TITLE = "Notebook"
    ABOUT = "Paste a table here to add it. To compare, press c on one run and c again on another."
    AUTO_FOCUS = "OptionList"
    DEFAULT_CSS = """
    NotebookScreen {
        & #body { layout: horizontal; }
        & #runs { width: 54; }
        & OptionList { height: 1fr; background: $background; }
        &.-narrow #body { layout: vertical; }
        &.-narrow #runs { width: 100%; height: 8; }
    }
    """
    BINDINGS = [
        Binding("slash", "search", "Search", tooltip="Search titles, notes, settings and cells"),
        Binding("n", "new", "New", tooltip="Type or paste a table of your own"),
        Binding("i", "import", "Import", tooltip="Add a CSV, TSV or Markdown file"),
        Binding("e", "edit", "Edit", tooltip="Change its words, or your own table's cells"),
        Binding("p", "plot", "Plot", tooltip="Plot this run"),
        Binding("c", "compare", "Compare", tooltip="Mark this run, then press c on another"),
        Binding("x", "export", "Export", tooltip="Copy this run, or write it to a file"),
        Binding("enter", "open", "Open", tooltip="Reopen this run", show=False),
        Binding("d,delete", "delete", "Delete", tooltip="Delete this run", show=False),
        Binding("right_square_bracket", "turn(1)", "Older", tooltip="Next page", show=False),
        Binding("left_square_bracket", "turn(-1)", "Newer", tooltip="Previous page", show=False),
        Binding("escape", "back", "Back", tooltip="Clear a mark or search, or go back", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._search = line_input(placeholder="/ to search", id="search")
        self._list = OptionList(compact=True, classes="lines")
        self._box = titled(Vertical(self._search, self._list, id="runs"), "Runs")
        self._preview = Pane("")
        self._listed: list[NotebookRow] = []
        self._offset = 0
        self._has_more = False
        self._marked: Recording | None = None

    def compose_body(self) -> ComposeResult:
        yield Container(self._box, self._preview, id="body")

    def on_screen_resume(self) -> None:
        self._fill()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self._listed) or action not in NEED_A_RUN

    @property
    def _highlighted(self) -> NotebookRow | None:
        return self._listed[self._list.highlighted or 0] if self._listed else None

    def shown_run(self) -> Recording | None:
        chosen = self._highlighted
        return next(iter(runs.recordings(self.study, key=chosen.key)), None) if chosen else None

    def _fill(self) -> None:
        place = self._list.highlighted or 0
        found = listed(self.study, self._search.value, PAGE + 1, self._offset)
        if self._offset and not found:
            self._restart(self._offset - PAGE)
            return
        self._listed, self._has_more = found[:PAGE], len(found) > PAGE
        self._list.set_options(map(self._line, self._listed))
        self._list.highlighted = place if self._listed else None
        span = f"{self._offset + 1:,}–{self._offset + len(self._listed):,}"
        turns = ["[ newer"] * bool(self._offset) + ["] older"] * self._has_more
        hint = " · ".join([span, *turns]) if turns else "Enter opens · d deletes" * bool(found)
        self._box.border_subtitle = one_line("Now press c on another run" if self._marked else hint)
        self._show_preview()
        self.refresh_bindings()

    def _restart(self, offset: int = 0) -> None:
        self._offset, self._list.highlighted = offset, None
        self._fill()

    def _line(self, one: NotebookRow) -> Text:
        mark = "A " * bool(self._marked and self._marked.key == one.key)
        name = one_line(run_name(one.experiment or one.title, one.settings)[:200])
        return Text.assemble((f"{one.day}  ", MUTED), (mark, f"bold {CAUTION}"), name)

    def _show_preview(self) -> None:
        if recording := self.shown_run():
            self._preview.show(run_page(recording, PREVIEW_ROWS), recording.title)
        else:
            nothing = "No run holds all those words. Esc clears the search."
            self._preview.show(plain(nothing if self._search.value.strip() else EMPTY), "")

    def on_option_list_option_highlighted(self) -> None:
        self._show_preview()

    def on_option_list_option_selected(self) -> None:
        self.action_open()

    def on_input_changed(self) -> None:
        self._restart()

    def on_input_submitted(self) -> None:
        self.set_focus(self._list)

    def on_key(self, event: events.Key) -> None:
        if event.key == "down" and self._search.has_focus:
            self.set_focus(self._list)

    def on_paste(self, event: events.Paste) -> None:
        if is_block(event.text):
            self._add(pasted=event.text)

    def action_search(self) -> None:
        self.set_focus(self._search)

    def action_turn(self, by: int) -> None:
        if self._has_more if by > 0 else self._offset:
            self._restart(self._offset + by * PAGE)

    def action_new(self) -> None:
        self._add()

    def action_import(self) -> None:
        self.shell.ask(
            LineDialog("Import a CSV, TSV or Markdown file", "", "its path"), self._import
        )

    def _import(self, name: str) -> None:
        found = importing.read_file(typed_path(name))[0]
        recording, doubts = found.recording, found.doubts
        self._add(runs.save(self.study, recording))
        if doubts:
            self.shell.say(doubts, "warning")

    def _add(self, recording: Recording | None = None, pasted: str = "") -> None:
        """The new table will be first in the list when the learner comes back to it."""
        self.app.push_screen(TableEditor(recording, pasted))
        self._search.value = ""
        self._restart()

    def action_edit(self) -> None:
        if recording := self.shown_run():
            self.app.push_screen(TableEditor(recording))

    def action_open(self) -> None:
        recording = self.shown_run()
        if recording and recording.experiment in self.study.catalog.experiment_files:
            step = Step(StepKind.EXPERIMENT, recording.experiment)
            self.app.push_screen(ExperimentScreen(step, recording))
        else:
            self.action_edit()

    def action_compare(self) -> None:
        first, chosen = self._marked, self.shown_run()
        self._marked = None if first else chosen
        if first and chosen and first.key != chosen.key:
            self.app.push_screen(RunComparison(first, chosen))
        self._fill()

    def action_delete(self) -> None:
        def delete(recording: Recording) -> None:
            runs.delete(self.study, recording)
            self._marked = None
            self._fill()

        if doomed := self.shown_run():
            question = f"{run_name(doomed.title, doomed.settings)[:200]}, from {doomed.day}"
            self.shell.ask(ConfirmDialog(question, "Delete it"), lambda _: delete(doomed))

    def action_back(self) -> None:
        if self._marked:
            self._marked = None
            self._fill()
        elif self._search.value or self._search.has_focus:
            self._search.value = ""
            self.set_focus(self._list)
        else:
            super().action_back()

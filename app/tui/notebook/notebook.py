"""The notebook: every run and every table of the learner's own."""

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical
from textual.widgets import OptionList

from app.study.errors import Refused
from app.study.notebook import runs
from app.study.notebook.columns import is_columnar
from app.study.notebook.curves import MOST_RUNS
from app.study.notebook.listing import NotebookRow, listed
from app.study.notebook.runs import Recording
from app.study.notebook.tracking import launching, live
from app.study.plan.days import Step
from app.study.plan.step_kinds import StepKind
from app.tui.notebook.loader import POLL_S
from app.tui.notebook.run_intake import RunIntake
from app.tui.notebook.run_page import RunPage
from app.tui.notebook.run_preview import RunPreview
from app.tui.shell.dialogs import ConfirmDialog, line_input
from app.tui.shell.page import titled
from app.views.outcomes import run_lines
from app.views.runs import run_name
from app.views.text import CAUTION, MUTED, one_line
lazy from app.tui.notebook.experiment import ExperimentScreen
lazy from app.tui.notebook.run_comparison import RunComparison
lazy from app.tui.notebook.run_plot import RunPlot
lazy from app.tui.notebook.table_editor import TableEditor

PAGE = 50
EMPTY = (
    "Each run of an experiment lands here, and so can any table of your own.\n\n"
    "Press n to type one, i to import a table or a training log, or t to run a script and "
    "watch its curves. Or just paste a table or a log."
)
NO_MATCH = "No run holds all those words. Esc clears the search."
NEED_A_RUN = ("open", "edit", "plot", "mark", "compare", "export", "delete")


class NotebookScreen(RunPage):
    TITLE = "Notebook"
    ABOUT = (
        "Paste a table or a log here to add it. Space marks up to ten runs, and p overlays "
        "their curves. To compare two tables cell by cell, press c on one and c on the other."
    )
    AUTO_FOCUS = "OptionList"
    DEFAULT_CSS = """
    NotebookScreen {
        & #body { layout: horizontal; }
        & #runs { width: 45%; }
        & OptionList { height: 1fr; background: $background; }
        &.-narrow #body { layout: vertical; }
        &.-narrow #runs { width: 100%; height: 8; }
    }
    """
    BINDINGS = [
        Binding("slash", "search", "Search", tooltip="Search titles, notes, settings and cells"),
        Binding("n", "new", "New", tooltip="Type or paste a table of your own"),
        Binding("i", "import", "Import", tooltip="Add a log, or a CSV, Markdown or .xlsx file"),
        Binding("t", "track", "Track", tooltip="Run a script, and watch its curves"),
        Binding("s", "stop", "Stop", tooltip="Stop the scripts that this window started"),
        Binding("e", "edit", "Edit", tooltip="Change its words, or your own cells", show=False),
        Binding("space", "mark", "Mark", tooltip="Mark this run, to plot several", show=False),
        Binding("p", "plot", "Plot", tooltip="Plot this run, or the marked ones"),
        Binding(
            "c", "compare", "Compare", tooltip="Mark this run, then press c on another", show=False
        ),
        Binding(
            "x", "export", "Export", tooltip="Copy this run, or write it to a file", show=False
        ),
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
        self._preview = RunPreview(self)
        self._listed: list[NotebookRow] = []
        self._offset = 0
        self._has_more = False
        self._marked: list[str] = []
        self._intake = RunIntake(self, self._show_new)
        self._in_progress: dict[str, int] = {}

    def compose_body(self) -> ComposeResult:
        yield Container(self._box, self._preview, id="body")

    def on_mount(self) -> None:
        self.set_interval(POLL_S, self._follow)

    def on_screen_resume(self) -> None:
        self._fill()
        self._follow()

    def _follow(self) -> None:
        """Keep up with tracked runs, whichever terminal started them."""
        if not self.is_active:
            return
        before, now = self._in_progress, live.running(self.study)
        self._in_progress = now
        if before or now:
            self.shell.in_background(lambda: live.recover(self.study))
            with self.shell.reporting():
                # As written, since a run that ended on nan does not equal itself.
                is_stale = repr(self._page()[:PAGE]) != repr(self._listed)
                if is_stale or before.keys() != now.keys():
                    self._fill()
                elif before.get(self._preview.shown_key) != now.get(self._preview.shown_key):
                    self._load_preview()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "stop":
            return launching.any_running()
        return bool(self._listed) or action not in NEED_A_RUN

    @property
    def _highlighted(self) -> NotebookRow | None:
        return self._listed[self._list.highlighted or 0] if self._listed else None

    def shown_run(self) -> Recording | None:
        chosen = self._highlighted
        return next(iter(self._stored([chosen.key])), None) if chosen else None

    def _stored(self, keys: list[str]) -> list[Recording]:
        return sorted(runs.recordings(self.study, key=keys), key=lambda one: keys.index(one.key))

    def _page(self) -> list[NotebookRow]:
        return listed(self.study, self._search.value, PAGE + 1, self._offset)

    def _fill(self) -> None:
        """The cursor follows its run, except from the top, where new runs arrive."""
        place, chosen = self._list.highlighted or 0, self._highlighted
        found = self._page()
        if self._offset and not found:
            self._restart(self._offset - PAGE)
            return
        self._listed, self._has_more = found[:PAGE], len(found) > PAGE
        if place and chosen:
            place = next((n for n, one in enumerate(self._listed) if one.key == chosen.key), place)
        lines = run_lines(self._listed, self._in_progress)
        self._list.set_options(map(self._line, self._listed, lines, strict=True))
        self._list.highlighted = place if self._listed else None
        span = f"{self._offset + 1:,}–{self._offset + len(self._listed):,}"
        turns = ["[ newer"] * bool(self._offset) + ["] older"] * self._has_more
        hint = "Space marks · e edits · x exports · d deletes" * bool(found)
        hint = " · ".join([span, *turns]) if turns else hint
        if self._marked:
            hint = f"{len(self._marked)} marked · p overlays · c compares"
        self._box.border_subtitle = one_line(hint)
        self._load_preview()
        self.refresh_bindings()

    def _restart(self, offset: int = 0) -> None:
        self._offset, self._list.highlighted = offset, None
        self._fill()

    def _line(self, one: NotebookRow, name: Text) -> Text:
        mark = "● " * (one.key in self._marked)
        return Text.assemble((f"{one.day}  ", MUTED), (mark, f"bold {CAUTION}"), name)

    def _load_preview(self) -> None:
        key = self._highlighted.key if self._highlighted else ""
        otherwise = NO_MATCH if self._search.value.strip() else EMPTY
        self._preview.load(key, is_running=key in self._in_progress, otherwise=otherwise)

    def on_option_list_option_highlighted(self) -> None:
        if (chosen := self._highlighted) and chosen.key != self._preview.shown_key:
            self._load_preview()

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
        self._intake.paste(event.text)

    def action_search(self) -> None:
        self.set_focus(self._search)

    def action_turn(self, by: int) -> None:
        if self._has_more if by > 0 else self._offset:
            self._restart(self._offset + by * PAGE)

    def action_new(self) -> None:
        self._intake.type_table()

    def action_import(self) -> None:
        self._intake.ask_for_file()

    def _show_new(self) -> None:
        """What was added is first in the list."""
        if self.is_attached:
            self._search.value = ""
            self._restart()

    def action_track(self) -> None:
        self._intake.ask_for_script()

    def action_stop(self) -> None:
        launching.stop()
        self.shell.say("Stopping. What it printed is kept.")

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

    def action_mark(self) -> None:
        if not (chosen := self._highlighted):
            return
        if chosen.key in self._marked:
            self._marked.remove(chosen.key)
        elif len(self._marked) == MOST_RUNS:
            raise Refused(f"A plot has a limit of {MOST_RUNS} runs.")
        else:
            self._marked.append(chosen.key)
        self._fill()

    def action_plot(self) -> None:
        if marked := self._stored(self._marked):
            self.app.push_screen(RunPlot(marked))
        else:
            super().action_plot()

    def action_compare(self) -> None:
        if len(self._marked) < 2:
            self.action_mark()
        if len(marked := self._stored(self._marked)) > 1:
            are_tables = not marked[2:] and not any(
                one.command or is_columnar(one.table) for one in marked
            )
            self._marked = []
            self.app.push_screen(RunComparison(*marked) if are_tables else RunPlot(marked))

    def action_delete(self) -> None:
        def delete(recording: Recording) -> None:
            runs.delete(self.study, recording)
            self._marked = []
            self._fill()

        if doomed := self.shown_run():
            question = f"{run_name(doomed.title, doomed.settings)[:200]}, from {doomed.day}"
            self.shell.ask(ConfirmDialog(question, "Delete it"), lambda _: delete(doomed))

    def action_back(self) -> None:
        if self._marked:
            self._marked = []
            self._fill()
        elif self._search.value or self._search.has_focus:
            self._search.value = ""
            self.set_focus(self._list)
        else:
            super().action_back()

"""An experiment: predict, run, conclude, and run again closer to the edge."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Static, TextArea

from app.study.errors import EXPECTED, Refused, explain
from app.study.notebook import experiments, runs
from app.study.notebook.edges import Edge, edges
from app.study.notebook.runs import Recording
from app.study.notebook.table_export import chosen_settings, spell
from app.study.plan import position, steps
from app.study.plan.days import Step
from app.tui.notebook.experiment_settings import Chooser, SettingsBar
from app.tui.notebook.predictions import Predictions
from app.tui.notebook.run_page import RunPage
from app.tui.shell.dialogs import ChoiceDialog, TextDialog
from app.tui.shell.page import Pane, StepPage, titled
from app.views import runs as views
from app.views.prose import prose
from app.views.text import BAD, one_line, plain
from drills.experiments.table import Brief
from drills.experiments.values import format_values, parse_values
from drills.milestones.report import Report
lazy from app.views.milestones import progress_line

PAST_RUNS = 30
NEED_A_RUN = ("close_in", "plot", "export")


class ExperimentScreen(RunPage, StepPage):
    ABOUT = (
        "Predict each row with a status's number or first letter, or skip that; Enter runs. Tab "
        "reaches the values and settings, where Enter starts a new prediction. Every run is kept."
    )
    DEFAULT_CSS = """
    ExperimentScreen {
        & #predict { height: auto; max-height: 10; }
        & Predictions { width: auto; min-width: 18; max-width: 50%; height: auto; max-height: 8; }
        & Predictions, & #conclusion { background: $background; }
        & #legend { width: 1fr; height: auto; max-height: 8; margin-left: 2; }
        & #conclusion { height: auto; min-height: 3; max-height: 6; }
    }
    """
    BINDINGS = [
        Binding("ctrl+r", "run", "Run", tooltip="Run it with these values", priority=True),
        Binding(
            "ctrl+f",
            "close_in",
            "Zoom",
            tooltip="Choose values that close in on the place where the status changes",
            priority=True,
        ),
        Binding("ctrl+g", "plot", "Plot", tooltip="Plot this run"),
        Binding("ctrl+o", "past_runs", "Runs", tooltip="Reopen a past run", show=False),
        Binding("ctrl+s", "export", "Export", tooltip="Copy this run, or write it to a file"),
        Binding("ctrl+t", "introduce", "About", tooltip="Read the introduction", show=False),
        Binding("pagedown", "page(1)", "Down", tooltip="Scroll down", show=False, priority=True),
        Binding("pageup", "page(-1)", "Up", tooltip="Scroll up", show=False, priority=True),
        Binding("escape", "back", "Back", tooltip="Stop a run, or go back", show=False),
    ]

    def __init__(self, step: Step, recording: Recording | None = None) -> None:
        super().__init__(step)
        self._recording = recording
        self._brief: Brief | None = None
        self._running_now = False
        self._pane = Pane(step.id, "Loading…")
        self._predictions = Predictions()
        self._conclusion = TextArea(id="conclusion", placeholder="What do you make of it?")
        self._conclusion.cursor_blink = self._conclusion.highlight_cursor_line = False
        self._concluded = ""

    def compose_body(self) -> ComposeResult:
        yield self._pane

    def on_mount(self) -> None:
        def describe() -> Brief | str:
            try:
                return experiments.describe(self.study, self.step.id)
            except EXPECTED as error:
                return explain(error)
            finally:
                self.study.runner.prepare()

        self.shell.in_background(describe, lambda brief: self.call_later(self._lay_out, brief))

    async def _lay_out(self, brief: Brief | str) -> None:
        if isinstance(brief, str):
            self._pane.show(plain(brief, BAD))
            return
        self._settings = titled(SettingsBar(brief), "Values and settings")
        legend = VerticalScroll(Static(views.status_legend(brief)), id="legend", can_focus=False)
        self._predict = titled(Horizontal(self._predictions, legend, id="predict"), brief.question)
        self._predict.border_subtitle = "a number predicts · Enter runs · Tab to the values"
        self._conclusion.border_subtitle = "Tab to the values, to run it again"
        self._conclusion.display = False
        self._pane.can_focus = False
        await self.mount(self._settings, self._predict, titled(self._conclusion, "Conclusion"))
        self._brief = brief
        self.watch(self._pane, "show_vertical_scrollbar", self._show_remarks)
        if not self._recording and steps.state_of(self.study, self.step) in position.DONE:
            self._recording = next(iter(self._past_runs(1)), None)
        if self._recording:
            self._open(self._recording)
        else:
            self._pane.show(prose(brief.introduction), brief.title)
            self._ask_for_predictions()
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in NEED_A_RUN:
            return bool(self._brief and self._recording)
        return bool(self._brief) or action not in ("run", "past_runs", "introduce")

    def shown_run(self) -> Recording | None:
        self.save_work()
        return self._recording

    def save_work(self) -> None:
        typed = self._conclusion.text
        if self._recording and typed != self._concluded:
            self._recording = runs.save(self.study, replace(self._recording, conclusion=typed))
            self._concluded = typed

    def on_text_area_changed(self) -> None:
        self.save_soon()

    def on_input_changed(self) -> None:
        with suppress(Refused):  # half typed; Enter says what is wrong
            self._offer_rows()

    def on_input_submitted(self) -> None:
        self._ask_for_predictions()

    def on_key(self, event: events.Key) -> None:
        if event.key == "enter" and isinstance(self.focused, Chooser):
            event.stop()  # or the same Enter would go on to run it
            self._ask_for_predictions()

    def on_option_list_option_selected(self) -> None:
        self.action_run()

    def _offer_rows(self) -> None:
        if self._brief:
            values = parse_values(self._settings.values.value)
            labels = [f"{self._brief.input_name} = {spell(value)}" for value in values]
            self._predictions.offer(labels, list(self._brief.statuses))

    def _ask_for_predictions(self) -> None:
        self._offer_rows()
        self._predict.display, self._conclusion.display = True, False
        self.set_focus(self._predictions)

    def action_run(self) -> None:
        if self._running_now or not self._brief:
            return
        self.save_work()
        self._offer_rows()
        arguments = self.step.id, self._settings.typed, self._brief, self._predictions.said
        self.shell.timekeeper.flush()
        self._set_running(True)
        progress = partial(self.shell.soon, self._show_training)

        def run() -> Recording:
            try:
                return experiments.record(
                    self.study, experiments.run(self.study, *arguments, progress), self.step
                )
            finally:
                self.shell.soon(self._set_running, False)
                self.study.runner.prepare()

        self.shell.in_background(run, self._show_fresh)

    def _show_training(self, report: Report) -> None:
        if self._running_now and report.steps:
            self._pane.border_subtitle = progress_line(report).append(" · Esc stops it")

    def _set_running(self, running: bool) -> None:
        self._running_now = running
        self._show_remarks()

    def _show_remarks(self, _: object = None) -> None:
        remarks = ["PgDn for more" * self._pane.show_vertical_scrollbar]
        if self._running_now:
            remarks = ["Running… Esc stops it"]
        elif run := self._recording:
            remarks += [views.score(run), "Ctrl+F zooms in on the edge" * bool(edges(run.table))]
        self._pane.border_subtitle = one_line(" · ".join(filter(None, remarks)))

    def _show_fresh(self, recording: Recording) -> None:
        self.shell.refresh_today()
        if self.is_attached:
            self._open(recording, keep_settings=True)

    def _open(self, recording: Recording, *, keep_settings: bool = False) -> None:
        self.save_work()
        self._recording = recording
        self._conclusion.text = self._concluded = recording.conclusion
        self._conclusion.move_cursor(self._conclusion.document.end)
        if not keep_settings:
            self._settings.fill(recording.settings)
        self._predictions.forget()
        name = filter(None, (recording.experiment, chosen_settings(recording.settings)))
        self._pane.show(views.result(recording), " · ".join(name))
        self._show_remarks()
        self._predict.display, self._conclusion.display = False, True
        self.set_focus(self._conclusion)
        self.refresh_bindings()

    def action_close_in(self) -> None:
        if not self._recording:
            return
        found = edges(self._recording.table)
        if not found:
            raise Refused("There is no change of status left to zoom in on. Try other values.")
        if len(found) == 1:
            self._close_in_on(found, 0)
            return
        options = [
            f"{e.low_status} at {spell(e.low)}, {e.high_status} at {spell(e.high)}" for e in found
        ]
        self.shell.ask(ChoiceDialog("Zoom in between", options), partial(self._close_in_on, found))

    def _close_in_on(self, found: list[Edge], choice: int) -> None:
        self._settings.fill({"values": format_values(found[choice].closer)})
        self._ask_for_predictions()

    def _past_runs(self, limit: int) -> list[Recording]:
        return runs.recordings(self.study, experiment=self.step.id, limit=limit)

    def action_past_runs(self) -> None:
        self.save_work()
        if not (past := self._past_runs(PAST_RUNS)):
            self.shell.say("There are no runs yet. Ctrl+R makes the first.")
            return
        options = [one_line(views.run_name(str(one.day), one.settings)) for one in past]
        title = "Past runs" + " · older ones are in the Notebook" * (len(past) == PAST_RUNS)
        dialog = ChoiceDialog(title, options, [views.run_page(one) for one in past])
        self.shell.ask(dialog, lambda index: self._open(past[index]))

    def action_introduce(self) -> None:
        if self._brief:
            self.app.push_screen(TextDialog(self._brief.title, prose(self._brief.introduction)))

    def action_page(self, direction: int) -> None:
        self._pane.turn(direction)

    def action_back(self) -> None:
        if self._running_now:
            self.study.runner.cancel()
        else:
            super().action_back()

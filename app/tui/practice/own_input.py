"""Trying the solution on arguments of the learner's own."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import OptionList

from app.study.errors import Refused
from app.study.practice import grading, kept_inputs
from app.tui.practice.trace_dialog import TraceDialog
from app.tui.shell.dialogs import Dialog, line_input
from app.tui.shell.page import Pane
from app.views.text import CAUTION, MUTED, one_line, plain
from app.views.verdict import report, trial_headline
from drills.core.exercise import Exercise


class OwnInput(Dialog[None]):
    DEFAULT_CSS = "OwnInput #box OptionList { max-height: 4; }"
    BINDINGS = [
        Binding("ctrl+s", "keep", "Keep", tooltip="Keep this input with the exercise"),
        Binding("f8", "forget", "Forget", tooltip="Stop keeping this input"),
        Binding("f12", "trace", "Trace", tooltip="Follow your code line by line on this input"),
        Binding("down", "recall(1)", "Kept inputs", tooltip="Go through the inputs you kept"),
        Binding("up", "recall(-1)", show=False),
    ]

    def __init__(self, exercise: Exercise, source: str) -> None:
        super().__init__("Your own input")
        self._exercise, self._source = exercise, source
        self._input = line_input("", ", ".join(f"{name}=…" for name in exercise.parameters))
        self._kept: list[str] = []
        self._list = OptionList(compact=True, classes="lines")
        self._list.can_focus = False
        how = "Type the arguments as JSON or Python literals, such as [1, 2, 3], and press Enter."
        self._result = Pane("Result", plain(how, MUTED), id="preview")

    def compose_body(self) -> ComposeResult:
        self._show_kept()
        yield from (self._input, self._list, self._result)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self._input.value = self._kept[event.option_index]
        self._input.cursor_position = len(self._input.value)

    def action_recall(self, direction: int) -> None:
        self._list.action_cursor_down() if direction > 0 else self._list.action_cursor_up()

    def on_input_submitted(self) -> None:
        self.shell.in_background(partial(self._try, self._input.value))

    def action_trace(self) -> None:
        self.shell.push_screen(TraceDialog(self._exercise, self._source, self._input.value))

    def action_keep(self) -> None:
        if self._input.value.strip():
            kept_inputs.keep(self.study, self._exercise.id, self._input.value)
            self._show_kept()

    def action_forget(self) -> None:
        kept_inputs.forget(self.study, self._exercise.id, self._input.value)
        self._show_kept()

    def _show_kept(self) -> None:
        self._kept = kept_inputs.kept(self.study, self._exercise.id)
        self._list.set_options(one_line(f"kept  {text}") for text in self._kept)
        self._list.display = bool(self._kept)

    def _try(self, text: str) -> None:
        shell = self.shell
        try:
            verdict = grading.try_input(shell.study, self._exercise, self._source, text)
            shell.soon(self._result.show, report(verdict), trial_headline(verdict))
        except Refused as refusal:
            shell.soon(self._result.show, plain(str(refusal), CAUTION), "Cannot use that input")
        shell.study.runner.prepare()

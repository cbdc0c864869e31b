"""The learner's own lines on one input, with the values that they made."""

from functools import partial

from app.study.errors import Refused
from app.study.practice import locating
from app.tui.shell.dialogs import TextDialog
from app.tui.shell.page import Pane
from app.views.locating import trace_table
from app.views.text import MUTED, plain
from drills.core.exercise import Exercise
from drills.core.tracing.trace import Trace


class TraceDialog(TextDialog):
    def __init__(self, exercise: Exercise, source: str, text: str) -> None:
        super().__init__("Trace", plain("Tracing…", MUTED))
        self._work = partial(locating.trace, self.study, exercise, source, text)

    def on_mount(self) -> None:
        self.shell.in_background(self._trace, self._show)

    def _trace(self) -> Trace:
        try:
            return self._work()
        except Refused as refusal:
            return Trace(note=str(refusal))
        finally:
            self.study.runner.prepare()

    def _show(self, trace: Trace) -> None:
        for pane in self.query(Pane):
            pane.show(trace_table(trace, self.shell.size.width))

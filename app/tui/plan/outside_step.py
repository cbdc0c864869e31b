"""A step that happens elsewhere: a plain to-do, or a problem on another site."""

from textual.app import ComposeResult
from textual.binding import Binding

from app.study.mistakes import journal
from app.study.plan.step_kinds import StepKind
from app.tui.mistakes.journal_form import JournalForm
from app.tui.shell.page import Pane, StepPage


class OutsideStepScreen(StepPage):
    BINDINGS = [Binding("enter", "done", "Done", tooltip="Record that you have done it")]

    def compose_body(self) -> ComposeResult:
        then = (
            "to write its journal entry"
            if self.step.kind is StepKind.EXTERNAL
            else "when it is done"
        )
        lines = filter(None, (self.step.id, self.step.url, f"Press Enter {then}."))
        yield Pane(self.step.kind.label, "\n\n".join(lines))

    def action_done(self) -> None:
        if self.step.kind is StepKind.EXTERNAL:
            form = JournalForm(journal.for_external_step(self.study, self.step), self.step)
            self.shell.ask(form, lambda _: self.action_next())
        else:
            self.action_settle("done")

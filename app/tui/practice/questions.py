"""The day's questions by hand, one of each kind."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from app.study.errors import Refused
from app.study.plan import steps
from app.study.plan.days import Step
from app.study.practice import questions
from app.study.practice.questions import AskedQuestion
from app.tui.practice.question_panel import QuestionPanel
from app.tui.shell.page import StepPage
from app.views.text import ACCENT, BAD, GOOD, MUTED


class QuestionsScreen(StepPage):
    ABOUT = (
        "Use paper or a calculator, and give at least two significant digits. 0.357, .36, 0,357 "
        "and 35.7% are all read as meant. A kind that you miss comes back with new numbers."
    )
    DEFAULT_CSS = "QuestionsScreen #tally { height: 1; padding: 0 2; }"
    BINDINGS = [
        Binding("enter", "go_on", "Go on", tooltip="Answer, or go on to the next question"),
        Binding("ctrl+t", "another", "Another like it", tooltip="The same kind, with new numbers"),
        Binding("ctrl+n", "pass_over", "Next", tooltip="Go on to the next question, or step"),
    ]

    def __init__(self, step: Step) -> None:
        super().__init__(step)
        self._kinds = [kind for kind in step.questions if kind in self.study.catalog.questions()]
        if not self._kinds:
            raise Refused("This step names no known question. `dailygrad verify` says more.")
        answered = questions.results(self.study, step)
        # A finished set starts afresh; an unfinished one resumes.
        self._results = {} if answered.keys() >= set(self._kinds) else answered
        self._panel, self._tally = QuestionPanel(), Static(id="tally")
        self._passed_over: set[str] = set()
        self._posed: AskedQuestion

    def compose_body(self) -> ComposeResult:
        yield from (self._panel, self._tally)

    def on_mount(self) -> None:
        self._pose(self._unanswered()[0])

    def on_question_panel_answered(self, event: QuestionPanel.Answered) -> None:
        if not self._panel.is_open:
            return
        marking = questions.answer(self.study, self._posed, event.typed, self.step)
        self._panel.show_marking(self._posed, event.typed, marking)
        if marking.status != "unclear":
            self._results[self._posed.kind] = marking.status == "right"
            if not self._unanswered():
                self.shell.timekeeper.flush()
                steps.mark(self.study, self.step, "done")
            self._show_tally()
            self.shell.refresh_today()

    def action_go_on(self) -> None:
        if self._panel.is_open:
            self._panel.input.focus()
        else:
            self.action_pass_over()

    def action_pass_over(self) -> None:
        """A question that is passed over is asked when the step is next opened."""
        self._passed_over.add(self._posed.kind)
        if left := self._still_to_ask():
            self._pose(left[0])
        else:
            self.action_next()

    def action_another(self) -> None:
        self._pose(self._posed.kind)

    def _unanswered(self) -> list[str]:
        return [kind for kind in self._kinds if kind not in self._results]

    def _still_to_ask(self) -> list[str]:
        return [kind for kind in self._unanswered() if kind not in self._passed_over]

    def _pose(self, kind: str) -> None:
        self._posed = questions.pose(self.study, kind)
        place = f"{self._kinds.index(kind) + 1} of {len(self._kinds)}"
        self._panel.pose(self._posed, f"Question {place} · {self._posed.title}")
        self._show_tally()

    def _show_tally(self) -> None:
        marks = {True: ("✓ ", GOOD), False: ("✗ ", BAD), None: ("○ ", MUTED)}
        tally = Text.assemble(*(marks[self._results.get(kind)] for kind in self._kinds))
        if self._panel.is_open:
            tally.append(" Type your answer and press Enter.", MUTED)
        elif self._still_to_ask():
            tally.append(" Enter for the next question.", ACCENT)
        else:
            right = sum(self._results.values())
            tally.append(f" {right} of {len(self._kinds)} right. Enter goes on.", ACCENT)
        self._tally.update(tally)

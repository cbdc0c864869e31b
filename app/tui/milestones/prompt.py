"""Prompting the learner's own models, side by side."""

from rich.console import Group
from textual.app import ComposeResult
from textual.binding import Binding

from app.study.milestones import running
from app.study.plan.days import Step
from app.study.plan.today import Today
from app.study.practice import training_setup
from app.tui.milestones.training_page import TrainingPage
from app.tui.shell.dialogs import line_input
from app.tui.shell.page import Pane, titled
from app.views import milestones as views
from app.views.replies import replies_view
from app.views.text import BAD, one_line, plain
from drills.milestones.catalog import Milestone
from drills.milestones.report import Reply, Report

HOW_TO_ASK = """\
Start a story:   mia found a
Start a sum:     37 + 11 =
Ask a question:  what is 37 + 11 ?

It has seen sums of numbers up to 49, and only the words of its little stories.
Enter alone sends the example."""


class PromptScreen(TrainingPage):
    ABOUT = (
        "Each line is a token that the model wrote, with its probability and its likeliest rivals. "
        "Enter draws a new reply. A prompt that starts with “what” goes into the chat template."
    )
    DEFAULT_CSS = "PromptScreen #prompt { height: 3; border: round $primary !important; }"
    BINDINGS = [
        Binding("enter", "send", "Send", tooltip="Draw a new reply", priority=True),
        Binding("ctrl+l", "likeliest", "Likeliest", tooltip="Take the likeliest token, or draw"),
        Binding("down,pagedown", "page(1)", "Down", show=False, priority=True),
        Binding("up,pageup", "page(-1)", "Up", show=False, priority=True),
    ]

    def __init__(self, milestone: Milestone, seed: int, step: Step) -> None:
        super().__init__()
        self._milestone, self._step = milestone, step
        self._setup = training_setup.setup_for(self.study, seed)
        self._likeliest = False
        self._prompt = line_input(placeholder=milestone.example_prompt, id="prompt")
        self._replies = Pane("Replies", HOW_TO_ASK)
        self._replies.can_focus = False

    def heading(self, today: Today) -> str:
        return "Prompt your " + ("models" if len(self._milestone.models) > 1 else "model")

    def timed_as(self) -> tuple[str, str] | None:
        return self._step.key, self._step.kind

    def compose_body(self) -> ComposeResult:
        yield from (titled(self._prompt, "Prompt"), self._replies)

    def on_mount(self) -> None:
        self.watch(self._replies, "show_vertical_scrollbar", self._show_remarks)

    def action_send(self) -> None:
        text, likeliest = self._prompt.value.strip() or self._prompt.placeholder, self._likeliest
        self.begin(
            lambda runner, progress: running.ask(
                runner, self._milestone, self._setup, text, progress, likeliest=likeliest
            ),
            self._show_replies,
        )
        self._show_remarks()

    def action_likeliest(self) -> None:
        self._likeliest = not self._likeliest
        self.action_send()

    def action_page(self, direction: int) -> None:
        self._replies.turn(direction)

    def show_progress(self, report: Report) -> None:
        if report.steps:
            why = plain("Your model has to be trained first. Escape stops, and loses nothing.\n")
            parts = views.progress_line(report), views.small_curves(report), views.findings(report)
            self._replies.show(Group(why, *parts))

    def show_fault(self, message: str) -> None:
        self._replies.show(plain(message, BAD))
        self._show_remarks()

    def _show_replies(self, replies: list[Reply]) -> None:
        how = "the likeliest token each time" if self._likeliest else "drawn at temperature 1"
        self._replies.show(replies_view(replies), f"Replies · {how}")
        self._show_remarks()

    def _show_remarks(self, _: object = None) -> None:
        more = "↓ for more" * self._replies.show_vertical_scrollbar
        self._replies.border_subtitle = one_line("Writing…" if self.is_busy else more)

"""One question by hand: the prompt, a line to answer on, and then the working."""

from dataclasses import dataclass

from rich.console import Group, RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.message import Message
from textual.widgets import Input, Static

from app.study.practice.questions import AskedQuestion
from app.tui.shell.dialogs import line_input
from app.tui.shell.page import titled
from app.views.mistake_pages import section
from app.views.text import BAD, CAUTION, GOOD, plain
from drills.questions.question import Marking


class QuestionPanel(VerticalScroll):
    DEFAULT_CSS = """
    QuestionPanel > Static { max-width: 88; }
    QuestionPanel > Input { margin: 1 0; max-width: 72; }
    """
    BINDINGS = [
        Binding("ctrl+g", "show_me", "Show me", tooltip="See the working; it counts as a miss")
    ]

    @dataclass
    class Answered(Message):
        # None when the learner asks to be shown.
        typed: str | None

    def __init__(self) -> None:
        super().__init__()
        self._prompt, self._feedback = Static(), Static()
        self.input = line_input(id="answer")

    @property
    def is_open(self) -> bool:
        return self.input.display

    def compose(self) -> ComposeResult:
        yield from (self._prompt, self.input, self._feedback)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.post_message(self.Answered(event.value))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "show_me" or self.is_open

    def action_show_me(self) -> None:
        self.post_message(self.Answered(None))

    def pose(self, posed: AskedQuestion, title: str) -> None:
        titled(self, title)
        self._prompt.update(plain(posed.question.prompt))
        self._feedback.update("")
        self.input.value, self.input.placeholder = "", posed.question.form
        self.input.display = True
        self.screen.set_focus(self.input)

    def show_marking(self, posed: AskedQuestion, typed: str | None, marking: Marking) -> None:
        if marking.status == "unclear":
            self._feedback.update(plain(marking.message, CAUTION))
            return
        answer = f"The answer is {posed.question.answer}."
        parts: list[RenderableType] = [Text()]
        if typed is None:
            parts.append(plain(answer, "bold"))
        elif marking.status == "right":
            parts.append(plain(f"✓ {typed.strip()} is right.", f"bold {GOOD}"))
        else:
            parts.append(plain(f"✗ Not {typed.strip()}. {answer}", f"bold {BAD}"))
        if slip := marking.finding:
            parts += [plain(slip.title, "bold"), plain(slip.advice)]
        self._feedback.update(Group(*parts, section("The working", plain(posed.question.working))))
        self.input.display = False
        self.screen.set_focus(self)

"""One question by hand: the prompt, a line to answer on, and then the working."""

from rich.console import Group, RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from app.study.quiz import Posed
from app.tui.dialogs import line_input
from app.tui.page import titled
from app.views.book import section
from app.views.text import BAD, CAUTION, GOOD, plain
from drills.questions.question import Marking


class QuestionPanel(VerticalScroll):
    DEFAULT_CSS = """
    QuestionPanel > Static { max-width: 88; }
    QuestionPanel > Input { margin: 1 0; max-width: 72; }
    """

    def __init__(self) -> None:
        super().__init__()
        self._prompt, self._feedback = Static(), Static()
        self.input = line_input(id="answer")

    def compose(self) -> ComposeResult:
        yield from (self._prompt, self.input, self._feedback)

    def pose(self, posed: Posed, title: str) -> None:
        titled(self, title)
        self._prompt.update(plain(posed.question.prompt))
        self._feedback.update("")
        self.input.value, self.input.placeholder = "", posed.question.form
        self.input.display = True
        self.input.focus()

    def show_marking(self, posed: Posed, marking: Marking) -> None:
        if marking.status == "unclear":
            self._feedback.update(plain(marking.message, CAUTION))
            return
        answer, typed = posed.question.answer, self.input.value.strip()
        parts: list[RenderableType] = [Text()]
        if marking.status == "right":
            parts.append(plain(f"✓ {typed} is right.", f"bold {GOOD}"))
        else:
            parts.append(plain(f"✗ Not {typed}. The answer is {answer}.", f"bold {BAD}"))
        if slip := marking.finding:
            parts += [plain(slip.title, "bold"), plain(slip.advice)]
        self._feedback.update(Group(*parts, section("The working", plain(posed.question.working))))
        self.focus()
        self.input.display = False

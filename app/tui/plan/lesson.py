"""The day's reading."""

from rich.console import Group
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from app.study.errors import Refused
from app.study.plan.days import Step
from app.study.plan.plans import Plan
from app.study.plan.today import Today
from app.tui.shell.page import Pane, StepPage
from app.views.prose import prose
from app.views.text import ACCENT, plain


class LessonScreen(StepPage):
    ABOUT = "Read at your own pace. The snippets run as they stand in any Python with NumPy."
    DEFAULT_CSS = """
    LessonScreen Pane { align-horizontal: center; }
    LessonScreen Pane > Static { max-width: 88; }
    """
    BINDINGS = [
        Binding("space", "page", "Page down", tooltip="Read on; the arrows scroll by a line"),
        Binding("ctrl+n", "settle('done')", "Done", tooltip="Mark it read and go on"),
    ]

    def __init__(self, step: Step) -> None:
        super().__init__(step)
        plan, _, day_id = step.scope.partition("/")
        day = self.shell.today.day
        found = day if day.scope == step.scope else Plan(self.study, plan).find_day(day_id)
        if found is None:
            raise Refused(f"The lesson {day_id} is no longer in the plan {plan}.")
        self._day = found

    def heading(self, today: Today) -> str:
        return (
            today.heading
            if today.day == self._day
            else f"Day {self._day.number} · {self._day.title}"
        )

    def compose_body(self) -> ComposeResult:
        ending = plain("That is the lesson. Ctrl+N marks it read and goes on.", f"bold {ACCENT}")
        yield Pane("Lesson", Group(prose(self._day.lesson), Text(), ending))

    def action_page(self) -> None:
        self.query_one(Pane).turn(1)

"""The day's reading."""

from rich.console import Group
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from app.study.errors import Refused
from app.study.plan.days import Step
from app.study.plan.plans import Plan
from app.study.plan.today import Today
from app.study.practice.snippets import snippets_in
from app.tui.shell.page import WRITE_CARD, Pane, StepPage
from app.views.prose import prose
from app.views.text import ACCENT, one_line, plain
lazy from app.study.practice.scratch import scratch_file
lazy from app.tui.practice.scratch import ScratchScreen
lazy from app.tui.shell.dialogs import ChoiceDialog
lazy from app.views.mistake_pages import code


class LessonScreen(StepPage):
    ABOUT = "Read at your own pace. Ctrl+R opens any snippet in a scratch file to run and change."
    DEFAULT_CSS = """
    LessonScreen Pane { align-horizontal: center; }
    LessonScreen Pane > Static { max-width: 88; }
    """
    BINDINGS = [
        Binding("space", "page", "Page down", tooltip="Read on; the arrows scroll by a line"),
        Binding("ctrl+r", "snippet", "Run a snippet", tooltip="Open it in a scratch file"),
        WRITE_CARD,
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
        self._snippets = snippets_in(found.lesson)

    def heading(self, today: Today) -> str:
        return (
            today.heading
            if today.day == self._day
            else f"Day {self._day.number} · {self._day.title}"
        )

    def card_subject(self) -> str:
        return self._day.title

    def compose_body(self) -> ComposeResult:
        ending = plain("That is the lesson. Ctrl+N marks it read and goes on.", f"bold {ACCENT}")
        yield Pane("Lesson", Group(prose(self._day.lesson), Text(), ending))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "snippet" or bool(self._snippets)

    def action_snippet(self) -> None:
        """The list opens on the snippet that is nearest to what is being read."""
        pane, snippets = self.query_one(Pane), self._snippets
        middle = (pane.scroll_y + pane.size.height / 2) / max(1, pane.virtual_size.height)
        nearest = min(snippets, key=lambda one: abs(one.place - middle))
        dialog = ChoiceDialog(
            "Run a snippet",
            [one_line(f"{one.number:>2}  {one.heading}") for one in snippets],
            [code(one.code) for one in snippets],
            first=nearest.number - 1,
        )
        self.shell.ask(dialog, self._open_snippet)

    def _open_snippet(self, index: int) -> None:
        # Code from elsewhere waits until the learner has seen it and pressed the key.
        is_ours = Plan(self.study, self._day.plan).is_built_in(self._day.number)
        file = scratch_file(self.study, self._day, self._snippets[: index + 1])
        self.app.push_screen(ScratchScreen(self.step, file, run_at_once=is_ours))

    def action_page(self) -> None:
        self.query_one(Pane).turn(1)

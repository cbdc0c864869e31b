"""A drill or a problem, as a step of the day."""

from textual.app import ComposeResult
from textual.widgets import Static

from app.study.plan.daily_practice import is_practice
from app.study.plan.days import Step
from app.study.plan.today import Today
from app.study.practice import attempts, grading
from app.study.practice.attempts import RecordedAttempt
from app.study.practice.grading import GradedAttempt
from app.study.text import counted
from app.tui.practice.solving import SolvingScreen
from app.tui.shell.page import StepPage
from app.views.text import one_line
from app.views.today_rows import day_strip


class Workbench(SolvingScreen, StepPage):
    DEFAULT_CSS = """
    Workbench #strip { height: 1; padding: 0 1; text-wrap: nowrap; text-overflow: ellipsis; }
    Workbench.-narrow #strip { display: none; }
    """

    def __init__(self, step: Step) -> None:
        super().__init__(step)
        self.set_up(step.id, from_blank=is_practice(step))
        self._strip = Static(day_strip(self.shell.today, step), id="strip")

    def compose_body(self) -> ComposeResult:
        yield self._strip
        yield from super().compose_body()

    def on_mount(self) -> None:
        self.shell.in_background(
            lambda: grading.stand_ins(self.study, self.exercise), self._show_stand_ins
        )

    def _show_stand_ins(self, drills: list[str]) -> None:
        if drills:
            which = drills[0] if len(drills) == 1 else counted(len(drills), "earlier drill")
            self.editor.border_subtitle = one_line(
                f"The reference stands in for {which}, not yet passed"
            )

    def show_today(self, today: Today) -> None:
        super().show_today(today)
        if any(offer.step.key == self.step.key for offer in today.offers):
            self._strip.update(day_strip(today, self.step), layout=False)

    def record(self, graded: GradedAttempt) -> RecordedAttempt:
        return attempts.record(self.study, graded, self.step, from_blank=self.from_blank)

    def after_giving_up(self) -> None:
        self.shell.say("Now write it from memory, or skip the step from the palette (Ctrl+P).")

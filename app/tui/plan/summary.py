"""The dialog on which each day ends."""

from textual.binding import Binding

from app.study.plan.daily_practice import PRACTICE
from app.study.plan.days import Day
from app.study.progress.day_summary import summarise
from app.tui.shell.dialogs import TextDialog
from app.tui.shell.shell import running_shell
from app.views.summary import day_summary
lazy from app.tui.notebook.day_note import DayNoteDialog


class DaySummary(TextDialog):
    DEFAULT_CSS = "DaySummary #box > Static { margin: 1 1; }"
    BINDINGS = [
        Binding("enter", "go_on", "Go on", tooltip="Close the summary"),
        Binding("w", "note", "Write what you learned", tooltip="It opens the day's post"),
    ]

    def __init__(self, day: Day) -> None:
        name = "Today's practice" if day.plan == PRACTICE else f"Day {day.number}"
        shell = running_shell()
        summary = summarise(shell.study, day, shell.today)
        super().__init__(f"✓ {name} is finished", day_summary(summary))

    def action_note(self) -> None:
        self.app.push_screen(DayNoteDialog())

    def action_go_on(self) -> None:
        self.finish(None)

"""Plan: every day with its state, and beside it the highlighted day's steps."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.widgets import OptionList

from app.study.errors import Refused
from app.study.plan import position
from app.study.plan.days import Day
from app.study.plan.overview import PlanView
from app.study.plan.plans import Plan, plan_names
from app.study.plan.today import Today
from app.study.plan.units import Unit, units_of
from app.study.text import counted
from app.tui.shell.dialogs import ChoiceDialog, LineDialog
from app.tui.shell.page import Page, Pane, titled
from app.tui.widgets.long_list import LongList
from app.views.previews import step_preview
from app.views.text import BAD, MUTED, one_line
from app.views.today_rows import day_line, step_line, unit_line
lazy from app.study.authoring.add_day import AddedDay
lazy from app.study.plan.steps import start_at
lazy from app.tui.authoring.add_day import AddDayForm
lazy from app.tui.plan.topics import TopicsScreen


class DayList(LongList):
    BINDINGS = [Binding("enter,right", "screen.to_steps", "Steps", tooltip="Pick one of its steps")]


class StepList(OptionList):
    BINDINGS = [
        Binding("enter", "select", "Open", tooltip="Open the highlighted step"),
        Binding("left", "screen.to_days", "Days", tooltip="Return to the days", show=False),
    ]


class PlanScreen(Page):
    ABOUT = (
        "Look at any day, and open any of its steps: the work counts, and your place stays. "
        "Each plan keeps its own place. ▶ is where you are, ✓ finished, ◐ begun."
    )
    DEFAULT_CSS = """
    PlanScreen #days { width: 1fr; max-width: 64; height: 100%; }
    PlanScreen #day { width: 1fr; }
    PlanScreen.-narrow #day { width: 38; }
    PlanScreen #steps { height: auto; min-height: 3; max-height: 60%; }
    PlanScreen #preview { height: 1fr; }
    """
    BINDINGS = [
        Binding("s", "start", "Start here", tooltip="Go on from the highlighted day"),
        Binding("t,slash", "topics", "Topics", tooltip="Find any exercise by topic or name"),
        Binding("a", "add", "Add day", tooltip="Add a lesson of your own, from a file or pasted"),
        Binding("w", "switch", "Plans", tooltip="Switch plans; each keeps its place"),
        Binding(
            "right_square_bracket",
            "unit(1)",
            "Next unit",
            tooltip="Go to its first day",
            show=False,
        ),
        Binding(
            "left_square_bracket",
            "unit(-1)",
            "Previous unit",
            tooltip="Go to its first day",
            show=False,
        ),
        Binding("g", "go_to", "Go to day", tooltip="Highlight a day by its number", show=False),
        Binding("escape", "back", "Back", tooltip="Return to the previous screen", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._view = PlanView(self.study, position.active_plan(self.study))
        self._shown: Day | None = None
        self._units: list[Unit] = []
        self._days = titled(DayList(self._day_line, id="days"), "Days")
        self._days.cursor = (self._view.current or len(self._view.plan)) - 1
        self._steps = titled(StepList(id="steps", classes="lines"), "Steps")
        self._preview = Pane("", id="preview")
        self._preview.can_focus = False

    def heading(self, today: Today) -> str:
        plan = self._view.plan
        return f"Plan · {plan.name} · {counted(len(plan), 'day')}"

    def compose_body(self) -> ComposeResult:
        yield Horizontal(self._days, Vertical(self._steps, self._preview, id="day"))

    def show_today(self, today: Today) -> None:
        """Steps may have been done, or files changed, since this screen was last on top."""
        plan = position.active_plan(self.study)
        switched = plan.name != self._view.plan.name
        self._view = PlanView(self.study, plan)
        cursor = (self._view.current or len(plan)) - 1 if switched else self._days.cursor
        self._units = units_of(plan)
        headings = {unit.days[0] - 1: unit_line(unit) for unit in self._units}
        self._days.reset(len(plan), cursor, headings)
        super().show_today(today)

    def _day_line(self, index: int) -> Text:
        with self.shell.reporting():
            if shown := self._view.day(index + 1):
                return day_line(shown)
        name = one_line(self._view.plan.path(index + 1).name, MUTED)
        return Text.assemble(("✗", BAD), f" {index + 1:>2} ", name)

    def on_long_list_moved(self) -> None:
        number = self._days.cursor + 1
        shown = self._view.day(number) if self._days.count else None
        before, day = self._shown, shown.day if shown else None
        self._shown = day
        titled(self._steps, f"Day {number}" if self._days.count else "Steps")
        if day is None:
            self._steps.clear_options()
            self._preview.show(self._why_no_day(number), "Nothing to open")
            return
        states = position.states_in(self.study, day.scope)
        marks = [states.get(step.key, "open") for step in day.steps]
        first_open = marks.index("open") if "open" in marks else 0
        highlighted = self._steps.highlighted if before == day else first_open
        self._steps.set_options(map(step_line, day.steps, marks, strict=False))
        self._steps.highlighted = highlighted if day.steps else None
        self._show_preview()

    def _why_no_day(self, number: int) -> str:
        if not self._days.count:
            return "This plan has no days yet. Press a to add one, or w to switch plans."
        path = str(self._view.plan.path(number))
        return next((told for told in reversed(self.study.notices) if path in told), path)

    def _show_preview(self) -> None:
        if self._shown and (index := self._steps.highlighted) is not None:
            title, body = step_preview(self.study, self._shown.steps[index], self._shown)
            self._preview.show(body, title)
        elif self._shown:
            self._preview.show(self._why_no_day(self._shown.number), "Nothing to open")

    def on_option_list_option_highlighted(self) -> None:
        self._show_preview()

    def on_option_list_option_selected(self) -> None:
        if self._shown and self.is_active and (index := self._steps.highlighted) is not None:
            step = self._shown.steps[index]
            self.shell.go.to_step(step, on_top=True)

    def action_to_days(self) -> None:
        self.set_focus(self._days)

    def action_to_steps(self) -> None:
        self.set_focus(self._steps)

    def action_start(self) -> None:
        number = self._days.cursor + 1
        if self._days.count and not self._view.day(number):
            raise Refused(self._why_no_day(number))
        start_at(self.study, self._view.plan, number)
        self.shell.refresh_today()
        if self._view.current == number:
            self.shell.go.to_place("today")
        else:
            self.shell.say(f"Day {number} is finished, so Today goes on from the next one open.")

    def action_unit(self, direction: int) -> None:
        firsts = [unit.days[0] - 1 for unit in self._units][::direction]
        here = self._days.cursor
        self._days.move_to(next((row for row in firsts if (row - here) * direction > 0), here))

    def action_go_to(self) -> None:
        def go(typed: str) -> None:
            digits = typed.lower().replace("day", "").replace(",", "").strip()
            if not (digits.isdecimal() and len(digits) < 9 and 0 < int(digits) <= self._days.count):
                raise Refused(f"Type a day's number, from 1 to {self._days.count:,}.")
            self._days.move_to(int(digits) - 1)

        self.shell.ask(LineDialog("Go to day", placeholder=f"1 to {self._days.count:,}"), go)

    def action_switch(self) -> None:
        plans = [Plan(self.study, name) for name in plan_names(self.study)]
        options = [
            Text.assemble(
                "▶ " if plan.name == self._view.plan.name else "  ",
                one_line(plan.name),
                (f"  {self._place_in(plan)}", MUTED),
            )
            for plan in plans
        ]

        def switch(index: int) -> None:
            start_at(self.study, plans[index])
            self.shell.refresh_today()

        intro = "Each plan keeps its place. To start a new one, add a day under a new plan name."
        self.shell.ask(ChoiceDialog("Switch plans", options, intro=intro), switch)

    def _place_in(self, plan: Plan) -> str:
        if day := position.current_day(self.study, plan):
            return f"day {day.number:,} of {len(plan):,}"
        return "finished" if len(plan) else "no days yet"

    def action_topics(self) -> None:
        self.app.push_screen(TopicsScreen())

    def action_add(self) -> None:
        self.shell.ask(AddDayForm(self._view.plan.name), self._show_added)

    def _show_added(self, added: AddedDay) -> None:
        day = added.day
        self.shell.refresh_today()
        here = day.plan == self._view.plan.name
        if here:
            self._days.move_to(day.number - 1)
            self.set_focus(self._days)
        told = "Added day" if added.is_new else "That lesson is already day"
        then = "Press s to start there." if here else "Press w to switch to that plan."
        self.shell.say(f"{told} {day.number} of {day.plan}. {then}")

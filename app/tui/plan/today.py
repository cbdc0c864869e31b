"""Today: what is done, what is next, and a word on the highlighted step."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical
from textual.keys import key_to_character
from textual.widgets import OptionList, Static

from app.study.plan.today import PlannedStep, Today
from app.study.text import counted
from app.tui.shell.navigation import DESTINATIONS
from app.tui.shell.page import Command, Page, Pane, titled
from app.views import today_rows
from app.views.previews import review_preview, step_preview
from app.views.text import ACCENT, MUTED, labelled, plain
lazy from app.study.plan import steps
lazy from app.study.plan.outlook import outlook

LINE_WIDTH = 36


class TodaySteps(OptionList):
    BINDINGS = [Binding("enter", "select", "Open", tooltip="Open the highlighted step")]


class TodayScreen(Page):
    ABOUT = (
        "Take the steps in any order, in as many sittings as you like; everything is saved as you "
        "go. Steps marked “later” are past today's budget, but you can still open them."
    )
    DEFAULT_CSS = """
    TodayScreen #body { layout: horizontal; }
    TodayScreen #side { width: 49; }
    TodayScreen #steps { height: auto; max-height: 14; }
    TodayScreen #outlook { height: 1fr; text-wrap: nowrap; text-overflow: ellipsis; }
    TodayScreen #places { height: auto; }
    TodayScreen.-narrow #body { layout: vertical; }
    TodayScreen.-narrow #side { width: 100%; height: auto; }
    TodayScreen.-narrow #places, TodayScreen.-narrow #outlook { display: none; }
    """
    BINDINGS = [
        Binding("ctrl+n", "open", show=False),
        Binding("s", "skip", "Skip", tooltip="Skip the highlighted step, or take the skip back"),
        Binding("r", "review", "Review", tooltip="Review what is due", show=False),
        *(
            Binding(p.key, f"app.go('{name}')", p.title, tooltip=p.purpose, show=p.key in "pmng")
            for name, p in DESTINATIONS.items()
            if p.key
        ),
        Binding("q", "app.quit", "Quit", show=False),
        Binding("escape", "back", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._shown: Today | None = None
        self._is_drawn = False
        # None stands for the row of reviews.
        self._rows: list[PlannedStep | None] = []
        self._steps = titled(TodaySteps(id="steps", classes="lines"), "Today")
        self._outlook = titled(Static(id="outlook"), "")
        self._preview = Pane("")
        self._preview.can_focus = False

    def compose_body(self) -> ComposeResult:
        self._fill(self.shell.today)
        keys = labelled(
            *((key_to_character(p.key) or "", p.title) for p in DESTINATIONS.values() if p.key)
        )
        places = titled(Static(keys, id="places"), "Elsewhere")
        yield Container(
            Vertical(self._steps, self._outlook, places, id="side"), self._preview, id="body"
        )

    def on_resize(self) -> None:
        def redraw() -> None:
            self._is_drawn = True
            self._show_preview()
            self._show_outlook()

        self.call_after_refresh(redraw)

    def show_today(self, today: Today) -> None:
        super().show_today(today)
        if today != self._shown:
            self._fill(today)
        self.shell.go.sum_up_finished_day()

    def on_app_focus(self) -> None:
        self.shell.refresh_today()

    def commands(self) -> Iterator[Command]:
        return (command for command in super().commands() if not command[2].startswith("app."))

    def _fill(self, today: Today) -> None:
        self._shown = today
        has_reviews = bool(today.reviews_due or today.reviews_done)
        self._rows = [None] * has_reviews + [*today.offers, *today.skipped]
        is_next = [
            bool(today.reviews)
            if row is None
            else row.step == today.next_step and not today.reviews
            for row in self._rows
        ]
        self._steps.set_options(map(self._line, self._rows, is_next, strict=False))
        self._steps.highlighted = is_next.index(True) if any(is_next) else 0
        planned = sum(r.minutes for r in today.reviews) + sum(
            o.minutes for o in today.offers if o.suggested and not o.step.is_alternative
        )
        self._steps.border_subtitle = (
            f"about {counted(planned, 'minute')} to go" if planned else "enough for today"
        )
        self._show_preview()
        self._show_outlook()

    @property
    def _is_roomy(self) -> bool:
        """Never before the first frame, which would wait for more days and for Markdown."""
        return self._is_drawn and self.size.width >= self.shell.WIDE

    def _show_outlook(self) -> None:
        if self._is_roomy:
            found = outlook(self.study)
            titled(self._outlook, found.title).update(today_rows.outlook_lines(found))

    def _line(self, row: PlannedStep | None, is_next: bool) -> Text:
        assert self._shown
        if row is None:
            line, remark = (
                today_rows.review_line(self._shown),
                today_rows.review_remark(self._shown),
            )
        else:
            line, remark = (
                today_rows.step_line(row.step, row.state, is_next),
                today_rows.step_remark(row),
            )
        line.truncate(LINE_WIDTH, overflow="ellipsis", pad=True)
        return line.append(f"{remark:>8}", MUTED)

    @property
    def _row(self) -> PlannedStep | None:
        return self._rows[self._steps.highlighted or 0] if self._rows else None

    def _show_preview(self) -> None:
        assert self._shown
        body: RenderableType
        if (row := self._row) is None:
            title, body = "Review", review_preview(self._shown)
        else:
            title, body = step_preview(
                self.study, row.step, self._shown.day, in_full=self._is_roomy
            )
        invitation = "Press Enter to open it."
        if row and row.state == "open" and not row.suggested:
            invitation = "This is past today's budget, and can wait. Enter opens it all the same."
        self._preview.show(Group(plain(invitation, ACCENT), Text(), body), title)

    def on_option_list_option_highlighted(self) -> None:
        self._show_preview()

    def on_option_list_option_selected(self) -> None:
        self.action_open()

    def action_open(self) -> None:
        if row := self._row:
            self.shell.go.to_step(row.step)
        else:
            self.action_review()

    def action_review(self) -> None:
        self.shell.go.to_reviews()

    def action_skip(self) -> None:
        if (row := self._row) and not row.done:
            steps.mark(self.study, row.step, "open" if row.state == "skipped" else "skipped")
            self.shell.refresh_today()

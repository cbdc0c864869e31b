"""Progress: the calendar, the rates and the week ahead, as charts."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Grid, Horizontal, VerticalScroll
from textual.widgets import Static

from app.study.progress.statistics import progress
from app.tui.shell.page import Page, titled
from app.views.progress import MASTERED_MEANS, sections


class ProgressScreen(Page):
    TITLE = "Progress"
    ABOUT = (
        "A unit's bar counts its drills and kinds of question; the rest go by their first topic. "
        f"{MASTERED_MEANS} A first try is a day's first run of an exercise, not counting typing "
        "slips. Minutes are active time in this app; the command line is not timed."
    )
    DEFAULT_CSS = """
    ProgressScreen #top { height: 11; }
    ProgressScreen #figures { width: 27; height: 100%; }
    ProgressScreen #calendar { width: 1fr; height: 100%; }
    ProgressScreen #rest { layout: horizontal; height: 1fr; min-height: 27; }
    ProgressScreen Grid { width: 1fr; grid-size: 2; grid-rows: 1fr 7 7; }
    ProgressScreen Grid > Static { height: 100%; }
    ProgressScreen #mastery { width: 50%; height: auto; min-height: 100%; }
    ProgressScreen.-wide #tries { column-span: 2; }
    ProgressScreen.-wide #coming { row-span: 2; }
    ProgressScreen.-narrow #rest { layout: vertical; height: auto; }
    ProgressScreen.-narrow Grid { height: 18; grid-rows: 11 7; }
    ProgressScreen.-narrow #mastery { width: 100%; min-height: 0; }
    """
    BINDINGS = [
        Binding(
            "space", "page", "More", tooltip="Show the next page of charts, or the first again"
        ),
        Binding("q", "back", show=False),
    ]

    def compose_body(self) -> ComposeResult:
        shown = progress(self.study, self.shell.today)
        pane = {name: titled(Static(body, id=name), title) for name, title, body in sections(shown)}
        if not shown.days_studied:
            pane["figures"].border_subtitle = "Esc goes to Today"
        rates = Grid(pane["tries"], pane["coming"], pane["plan"], pane["claims"])
        yield VerticalScroll(
            Horizontal(pane["figures"], pane["calendar"], id="top"),
            Container(rates, pane["mastery"], id="rest"),
        )

    def on_resize(self) -> None:
        self.call_after_refresh(self.refresh_bindings)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "page" or any(charts.max_scroll_y for charts in self.query(VerticalScroll))

    def action_page(self) -> None:
        charts = self.query_one(VerticalScroll)
        if charts.scroll_y < charts.max_scroll_y:
            charts.scroll_page_down(animate=False)
        else:
            charts.scroll_home(animate=False)

"""The few styles that views use, and the one way that users' text enters them."""

from datetime import date

from rich.console import RenderableType
from rich.style import Style
from rich.table import Table
from rich.text import Text

from app.study.text import printable

# Terminal colours by name, which the TUI maps onto its light or dark theme.
GOOD, BAD, CAUTION, ACCENT, MUTED = "green", "red", "yellow", "cyan", "dim"


def plain(text: str, style: str = "") -> Text:
    """Show text as it is: brackets are not markup, and control characters do nothing."""
    # Left as a string, "yellow" would reach Textual as the CSS colour, not the theme's.
    return Text(printable(text), style=Style.parse(style))


def one_line(text: str, style: str = "") -> Text:
    line = plain(" ".join(text.split()), style)
    line.no_wrap, line.overflow = True, "ellipsis"
    return line


def labelled(*rows: tuple[str, RenderableType | None]) -> Table:
    """Set values beside their labels, leaving out the empty ones."""
    grid = Table.grid(padding=(0, 2))
    grid.add_column(no_wrap=True)
    grid.add_column(overflow="fold")
    for label, value in rows:
        if value:
            grid.add_row(plain(label, MUTED), plain(value) if isinstance(value, str) else value)
    return grid


def listing(*headers: str) -> Table:
    table = Table(box=None, pad_edge=False, header_style=MUTED)
    for header in headers:
        table.add_column(plain(header), overflow="fold")
    return table


def relative_day(day: date, today: date) -> str:
    gap = (day - today).days
    named = {-1: "yesterday", 0: "today", 1: "tomorrow"}
    return named.get(gap) or (f"in {gap} days" if 0 < gap < 60 else day.isoformat())

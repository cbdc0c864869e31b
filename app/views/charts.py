"""Charts made of characters. Shape carries the meaning, so they read without colour too."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.text import Text

from app.views.text import ACCENT, GOOD, MUTED

EIGHTHS = " ▁▂▃▄▅▆▇█"
HEAT = "▁▃▅▇"
NOTHING = "·"
WEEKDAY_LABELS = ("Mon", "", "Wed", "", "Fri", "", "Sun")
CALENDAR_MARGIN = 4


@dataclass(frozen=True)
class FittedChart:
    """Drawn once its room is known: `draw` is given the width, and the height if that is fixed."""

    draw: Callable[[int, int | None], Iterable[RenderableType]]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield from self.draw(options.max_width, options.height)


def row(*parts: str | Text | tuple[str, str]) -> Text:
    """One line of a chart, which is cropped sooner than wrapped."""
    return Text.assemble(*parts, no_wrap=True, overflow="crop")


def bar(parts: Sequence[tuple[int, str, str]], total: int, width: int) -> Text:
    """Stack (count, character, style) parts. No part rounds away, and nor does what is left."""
    parts = [*parts, (total - sum(part[0] for part in parts) if total else 1, NOTHING, MUTED)]
    cells = [count and max(1, round(count / (total or 1) * width)) for count, _, _ in parts]
    cells[cells.index(max(cells))] += width - sum(cells)
    return row(*((mark * n, style) for n, (_, mark, style) in zip(cells, parts, strict=True)))


def columns(shares: Sequence[float | None], height: int, step: int) -> list[Text]:
    """Upright bars for shares from 0 to 1, `step` cells apart. None is a gap in the data."""
    thickness = max(1, step - 1)

    def cell(share: float | None, level: int) -> tuple[str, str]:
        if share is None:
            return (NOTHING * (level == 0)).center(thickness).ljust(step), MUTED
        filled = max(1, round(share * height * 8)) - level * 8
        return (EIGHTHS[min(8, max(0, filled))] * thickness).ljust(step), ACCENT

    return [row(*(cell(share, level) for share in shares)) for level in reversed(range(height))]


def heat_map(minutes: Mapping[date, int], today: date, full: int, weeks: int) -> list[Text]:
    """A column a week, ending with this one. A day of `full` minutes gets the tallest mark."""
    this_monday = today - timedelta(days=today.weekday())
    mondays = [this_monday - timedelta(weeks=ago) for ago in reversed(range(weeks))]

    def cell(day: date) -> tuple[str, str]:
        if day not in minutes:
            return ("○ ", ACCENT) if day == today else (f"{NOTHING} " * (day < today), MUTED)
        level = min(len(HEAT) - 1, minutes[day] * (len(HEAT) - 1) // full)
        return f"{HEAT[level]} ", ACCENT if day == today else GOOD

    lines = [row((" " * CALENDAR_MARGIN + _month_names(mondays), MUTED))]
    for weekday, label in enumerate(WEEKDAY_LABELS):
        days = (monday + timedelta(days=weekday) for monday in mondays)
        lines.append(row((label.ljust(CALENDAR_MARGIN), MUTED), *map(cell, days)))
    return lines


def heat_key(full: int) -> Text:
    steps = len(HEAT) - 1
    edges = [-(-full * level // steps) for level in range(1, len(HEAT))]
    labels = [f"under {edges[0]}", *(f"{edge}+" for edge in edges)]
    marks = [row((m, GOOD), (f" {label}", MUTED)) for m, label in zip(HEAT, labels, strict=True)]
    return row(" " * CALENDAR_MARGIN, Text("  ").join(marks), (" minutes", MUTED))


def _month_names(mondays: list[date]) -> str:
    """Each name stands over its month's first Monday, if it has room there."""
    line = ""
    for index, monday in enumerate(mondays[:-1]):
        if monday.day <= 7:
            line = line.ljust(index * 2) + f"{monday:%b}"
    return line

"""The charts of Progress, for the screen and for `dailygrad stats`."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from rich.console import RenderableType
from rich.text import Text

from app.study.progress.statistics import CALENDAR_WEEKS, PERIODS, Mastery, Progress
from app.study.text import counted
from app.views import charts
from app.views.charts import NOTHING, FittedChart, bar, row
from app.views.text import ACCENT, CAUTION, GOOD, MUTED, labelled, one_line, plain

Lines = Iterator[RenderableType]
SOLID, SHADED, FAINT = "▇", "▃", "▁"
DAY_MARKS = {
    "finished": ("✓", GOOD),
    "current": ("▶", ACCENT),
    "begun": ("◐", ACCENT),
    "new": ("○", MUTED),
}
MASTERED_MEANS = "Mastered: right unaided on 2 days, no open mistake."
CHART_HEIGHT = 10
UNIT_NAME_WIDTH, TOPIC_NAME_WIDTH, NARROWEST_TOPIC = 29, 19, 30


class ProgressSection(NamedTuple):
    id: str
    title: str
    body: RenderableType


def sections(shown: Progress) -> list[ProgressSection]:
    drawn = (
        ("figures", "So far", _figures),
        ("calendar", "Calendar", _calendar),
        ("tries", "Passed at the first try", _first_tries),
        ("coming", "Reviews in the coming week", _coming),
        ("plan", f"Plan · {shown.plan.name}", _plan),
        ("claims", "Complexity claims", _claims),
        ("mastery", "Mastery", _mastery),
    )
    return [
        ProgressSection(name, title, FittedChart(partial(draw, shown)))
        for name, title, draw in drawn
    ]


def duration(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    if hours >= 10:
        return f"{round(minutes / 60):,} h"
    return f"{hours} h {rest:02} min" if hours else f"{rest} min"


def _figures(shown: Progress, width: int, height: int | None) -> Lines:
    if not shown.days_studied:
        yield plain("A clean page.", "bold")
        yield plain("\nOne answer or one run of a drill starts your streak.")
        return
    yield labelled(
        ("Streak", plain(counted(shown.streak, "day"), f"bold {ACCENT}")),
        ("Longest", counted(shown.longest_streak, "day")),
        ("Studied", counted(shown.days_studied, "day")),
        ("", " "),
        ("Today", plain(duration(shown.minutes_in_last(1)), "bold")),
        ("7 days", duration(shown.minutes_in_last(7))),
        ("30 days", duration(shown.minutes_in_last(30))),
        ("A year", duration(shown.minutes_in_last(365))),
    )


def _calendar(shown: Progress, width: int, height: int | None) -> Lines:
    weeks = min(CALENDAR_WEEKS, max(1, (width - charts.CALENDAR_MARGIN + 1) // 2))
    yield from charts.heat_map(shown.calendar, shown.today, shown.budget, weeks)
    yield charts.heat_key(shown.budget)


def _first_tries(shown: Progress, width: int, height: int | None) -> Lines:
    if not shown.first_tries:
        yield plain("How often a day's first run of a drill or problem passes.")
        yield plain("\nThe chart starts with your first drill.", MUTED)
        return
    passed = sum(period.passed for period in shown.first_tries)
    tried = sum(period.tried for period in shown.first_tries)
    yield _share(passed, tried, "first runs")
    margin, tall = len("100% "), max(2, (height or CHART_HEIGHT) - 3)
    room = max(1, width - margin)
    periods = shown.first_tries[-room:]
    step = min(6, room // len(periods))
    shares = [period.passed / period.tried if period.tried else None for period in periods]
    ticks = {0: "100%", tall // 2: "50%" * (tall > 4), tall - 1: "0%"}
    for level, line in enumerate(charts.columns(shares, tall, step)):
        yield row((f"{ticks.get(level, ''):>4} ", MUTED), line)
    start = f"{periods[0].since:%d %b %Y}".lstrip("0")
    end = "now".rjust(step * len(periods) - len(start) - (step > 1))
    axis = start + end if end.startswith(" ") else f"since {start}"
    yield row((" " * margin + axis, MUTED))
    yield row((f"{' ' * margin}one bar every {PERIODS[shown.period_days]}", MUTED))


def _coming(shown: Progress, width: int, height: int | None) -> Lines:
    longest = max(day.minutes for day in shown.coming)
    if not longest:
        yield plain("Nothing is due this week.")
        yield plain("\nA mistake comes back the next day; a clean solve, some days later.", MUTED)
        return
    total = sum(len(day.reviews) for day in shown.coming)
    yield row((counted(total, "review"), "bold"), (", fitted to your budget", MUTED))
    yield Text()
    for day in shown.coming:
        name = "Today" if day.day == shown.today else f"{day.day:%a}"
        filled = bar([(day.minutes, SOLID, ACCENT)], longest, max(4, width - 19))
        count = f" {len(day.reviews):>3} " if day.reviews else ""
        minutes = f"{day.minutes:>4} min" if day.reviews else ""
        yield row((f"{name:<6}", MUTED), filled, count, (minutes, MUTED))


def _plan(shown: Progress, width: int, height: int | None) -> Lines:
    plan = shown.plan
    yield _share(plan.steps_done, plan.steps, "steps done")
    yield bar([(plan.steps_done, SOLID, GOOD)], plan.steps, width)
    yield Text()
    if plan.days * 2 <= width:
        yield Text(" ").join(Text(*DAY_MARKS[state]) for state in plan.states)
    yield plain(f"{plan.days_finished:,} of {counted(plan.days, 'day')} finished", MUTED)


def _claims(shown: Progress, width: int, height: int | None) -> Lines:
    claims = shown.claims
    if not claims.total:
        yield plain("Solve a problem and note its complexity in the journal.")
        yield plain("\nEach claim is set against the growth that was measured.", MUTED)
        return
    kinds = (
        (claims.right, SOLID, GOOD, "as measured"),
        (claims.cautious, SHADED, ACCENT, "ran faster than you said"),
        (claims.too_low, FAINT, CAUTION, "ran slower than you said"),
    )
    yield _share(claims.right, claims.total, "were right")
    yield bar([kind[:3] for kind in kinds], claims.total, width)
    digits = len(f"{claims.total:,}")
    for count, mark, style, meaning in kinds:
        yield row((mark, style), f" {count:>{digits},} ", (meaning, MUTED))


def _mastery(shown: Progress, width: int, height: int | None) -> Lines:
    units = [one for one in shown.mastery if one.is_unit]
    yield from (_mastery_bar(unit, UNIT_NAME_WIDTH, width) for unit in units)
    yield plain("Problems and other exercises, by topic", f"bold {ACCENT}")
    gap = 2
    across = 2 if width >= 2 * NARROWEST_TOPIC + gap else 1
    each = (width + gap) // across - gap
    lines = [_mastery_bar(one, TOPIC_NAME_WIDTH, each) for one in shown.mastery if not one.is_unit]
    down = -(-len(lines) // across)
    for index in range(down):
        yield row(Text(" " * gap).join(lines[index::down]))
    yield row(
        (SOLID, GOOD), " mastered  ", (SHADED, ACCENT), " begun  ", (NOTHING, MUTED), " to come"
    )
    yield plain(MASTERED_MEANS, MUTED)


def _mastery_bar(group: Mastery, name_width: int, width: int) -> Text:
    name = one_line(group.topic, "" if group.mastered or group.begun else MUTED)
    name.truncate(name_width, overflow="ellipsis", pad=True)
    count = f"{group.mastered}/{group.total}".rjust(6)
    parts = [(group.mastered, SOLID, GOOD), (group.begun, SHADED, ACCENT)]
    room = max(4, width - name_width - 1 - len(count))
    return row(name, " ", bar(parts, group.total, room), (count, MUTED))


def _share(part: int, whole: int, of_what: str) -> Text:
    """Only all is 100%, and only none is 0%."""
    percent = (
        0 if not part else 100 if part == whole else min(99, max(1, round(100 * part / whole)))
    )
    return row((f"{percent}%", "bold"), (f"  {part:,} of {whole:,} {of_what}", MUTED))

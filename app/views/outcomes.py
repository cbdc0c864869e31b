"""Runs by how they ended: the settings that tell them apart, beside their last and best values."""

from collections.abc import Collection, Sequence

from rich.table import Table
from rich.text import Text

from app.study.notebook.listing import NotebookRow, differing_settings
from app.study.notebook.outcomes import SeriesOutcome, by_interest
from app.study.notebook.runs import Recording
from app.study.notebook.table_export import rounded
from app.views.text import CAUTION, MUTED, listing, one_line, plain

Run = NotebookRow | Recording
MOST_SERIES = 3
MOST_ENDINGS = 12
INTERRUPTED = 130


def state(run: Run, is_running: bool = False) -> str:
    """Empty for a run that ended well, and for one that was not tracked."""
    if not run.command or run.exit_status == 0:
        return ""
    if run.exit_status is None:
        return "running" if is_running else "cut short"
    return "stopped" if run.exit_status == INTERRUPTED else f"exit status {run.exit_status}"


def endings(run: Recording) -> Table:
    table = listing("series", "last", "best")
    names = by_interest(list(run.outcomes))
    for name in names[:MOST_ENDINGS]:
        table.add_row(one_line(name), *map(rounded, run.outcomes[name]))
    if hidden := names[MOST_ENDINGS:]:
        table.add_row(plain(f"… and {len(hidden)} more", MUTED))
    return table


def side_by_side(some: Sequence[Recording], series: Sequence[str] = ()) -> Table:
    """`series` come first among those shown."""
    settings = differing_settings(some)
    known = by_interest(list(dict.fromkeys(name for one in some for name in one.outcomes)))
    names = sorted(known, key=lambda name: name not in series)[:MOST_SERIES]
    titled = len({one.title for one in some}) > 1
    table = listing("run", *["title"] * titled, *settings, *names)
    table.columns[0].no_wrap = True
    for one in some:
        told = [one.title] * titled + [one.settings.get(name, "—") for name in settings]
        ends = (_ending(one.outcomes.get(name)) for name in names)
        table.add_row(one.reference, *map(one_line, told), *ends)
    return table


def run_lines(rows: Sequence[NotebookRow], running: Collection[str]) -> list[Text]:
    """Each run's name and ending. Of runs that share a title, only the settings that differ."""
    lines = []
    alike: dict[str, list[NotebookRow]] = {}
    for one in rows:
        alike.setdefault(one.title, []).append(one)
    differing = {title: differing_settings(some) for title, some in alike.items()}
    for one in rows:
        names = differing[one.title] if len(alike[one.title]) > 1 else list(one.settings)
        said = [
            one.settings[name] if one.experiment else f"{name}={one.settings[name]}"
            for name in sorted(names, key=lambda name: name == "values")
            if name in one.settings
        ]
        line = one_line(" · ".join([one.experiment or one.title, *said])[:200])
        if remark := state(one, one.key in running):
            line.append_text(plain(f" · {remark}", CAUTION))
        for name in by_interest(list(one.outcomes))[:1]:
            line.append_text(plain(f" · {name} ", MUTED) + _ending(one.outcomes[name]))
        lines.append(line)
    return lines


def run_list(rows: Sequence[NotebookRow], running: Collection[str]) -> Table:
    table = listing("run", "day", "title and conclusion")
    table.columns[0].no_wrap = table.columns[1].no_wrap = True
    for one, line in zip(rows, run_lines(rows, running), strict=True):
        line.no_wrap, line.overflow = False, "fold"
        table.add_row(
            one.reference, str(one.day), line + plain(f"\n{one.conclusion}".rstrip(), MUTED)
        )
    return table


def _ending(outcome: SeriesOutcome | None) -> Text:
    if not outcome:
        return plain("—", MUTED)
    last, best = map(rounded, outcome)
    return Text.assemble(last, plain(f" (best {best})" * (best not in ("", last)), MUTED))

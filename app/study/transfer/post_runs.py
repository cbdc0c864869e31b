"""A day's runs as a reader wants them: a plot, a short rounded table, and nothing twice."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from urllib.parse import quote

from app.study.notebook import figures
from app.study.notebook.columns import is_columnar
from app.study.notebook.curves import MOST_RUNS, curves
from app.study.notebook.listing import differing_settings
from app.study.notebook.outcomes import by_interest
from app.study.notebook.runs import Recording
from app.study.notebook.table_export import (
    chosen_settings,
    escape_markdown,
    markdown_header,
    markdown_row,
    paragraph,
    rounded,
    spell,
)
from app.study.text import counted, slug
from drills.experiments.table import Cell, Table

# Drawing takes a tenth of a second, and years of study hold thousands of runs.
DAYS_WITH_PLOTS = 14
MOST_ROWS = 12
MOST_COLUMNS = 7
MOST_SERIES = 3
MOST_ITEMS = 3


class Images:
    """The plots of one post, in a folder beside it."""

    def __init__(self, post: Path, days: Sequence[date]) -> None:
        self.folder = post.with_name(f"{post.stem}-plots")
        self.count = 0
        self._since = days[-DAYS_WITH_PLOTS:][0]

    def link(self, day: date, some: Sequence[Recording]) -> str:
        """Draw the runs, if they make a curve, and return the Markdown that shows it."""
        if day < self._since:
            return ""
        drawn = curves(some[-MOST_RUNS:])
        if not any(len(points) > 1 for points in drawn.points.values()):
            return ""
        name = f"{day}-{slug(some[-1].title)[:40]}-{some[-1].reference}.png"
        figures.write(drawn, self.folder / name)
        self.count += 1
        about = escape_markdown(" ".join(f"{', '.join(drawn.series)} by {drawn.x_label}".split()))
        return f"![{about}]({quote(f'{self.folder.name}/{name}')})"


def experiment_blocks(
    day: date, recorded: Sequence[Recording], heading: Callable[[str], str], images: Images
) -> Iterator[str]:
    """Runs of one experiment, or of one script, share a section."""
    sections: dict[tuple[str, ...], list[Recording]] = {}
    for run in recorded:
        is_series = run.command or is_columnar(run.table)
        name = (run.experiment, run.title) if run.experiment or is_series else (run.key,)
        sections.setdefault(name, []).append(run)
    swept = [run for run in recorded if _is_sweep_of(run, recorded)]
    for some in sections.values():
        if some[0] in swept and not some[0].conclusion:
            continue  # its runs are set side by side in their own section
        yield heading(some[0].title)
        for hypothesis in dict.fromkeys(run.hypothesis for run in some):
            yield paragraph("Hypothesis", hypothesis)
        if some[0].experiment or not (some[0].command or is_columnar(some[0].table)):
            yield from _tables(day, some, images)
        else:
            yield from _logs(day, some, images)
        for conclusion in dict.fromkeys(run.conclusion for run in some):
            yield paragraph("Conclusion", conclusion)


def _is_sweep_of(run: Recording, recorded: Sequence[Recording]) -> bool:
    if run.table.variants[-1:] != ("run",):
        return False
    references = {one.reference for one in recorded}
    return all(row.cells["run"].value in references for row in run.table.rows)


def _tables(day: date, some: Sequence[Recording], images: Images) -> Iterator[str]:
    """Runs that differ only in their values make one table. Other settings get their findings."""
    alike: dict[str, list[Recording]] = {}
    for run in some:
        alike.setdefault(chosen_settings(run.settings), []).append(run)
    (settings, first), *others = alike.items()
    main = _joined(first)
    yield paragraph("Settings", settings)
    yield images.link(day, [main])
    yield _short_table(main.table)
    yield paragraph("Findings", main.table.summary)
    right, made = map(sum, zip(*(run.score for run in some), strict=True))
    yield f"I got {right} of {counted(made, 'prediction')} right." if made else ""
    told = {main.table.summary}
    for _, group in others:
        run = _joined(group)
        changed = [f"{name} {run.settings.get(name)}" for name in differing_settings([main, run])]
        label = "With " + ", ".join(one for one in changed if not one.startswith("values "))
        is_new = run.table.summary not in told
        told.add(run.table.summary)
        if is_new:
            yield paragraph(escape_markdown(label), run.table.summary)
        elif _statuses(run.table) != _statuses(main.table) or not run.table.summary:
            yield from (f"**{escape_markdown(label)}.**", _short_table(run.table))


def _joined(some: Sequence[Recording]) -> Recording:
    last = some[-1]
    if len(some) == 1:
        return last
    fitting = (run.table for run in some if run.table.variants == last.table.variants)
    rows = list({spell(row.input): row for table in fitting for row in table.rows}.values())
    rows.sort(key=lambda row: row.input if isinstance(row.input, int | float) else 0)
    return replace(last, table=replace(last.table, rows=rows))


def _statuses(table: Table) -> list[tuple[str, ...]]:
    return [tuple(cell.status for cell in row.cells.values()) for row in table.rows]


def _logs(day: date, some: Sequence[Recording], images: Images) -> Iterator[str]:
    varied, last = differing_settings(some), some[-1]
    shared = {name: value for name, value in last.settings.items() if name not in varied}
    yield paragraph("Settings", chosen_settings(shared))
    yield images.link(day, some)
    names = by_interest(list(dict.fromkeys(name for run in some for name in run.outcomes)))
    if not names:
        yield _short_table(last.table)
    elif len(some) == 1:
        rows = ([name, *map(rounded, last.outcomes[name])] for name in names[:MOST_ROWS])
        yield "\n".join([markdown_header(["series", "last", "best"]), *map(markdown_row, rows)])
    else:
        yield _endings(some, varied, names[:MOST_SERIES])
    if len(some) == 1 and not last.command:
        yield paragraph("Findings", last.table.summary)
    if unfinished := sum(bool(run.command) and run.exit_status != 0 for run in some):
        yield f"{counted(unfinished, 'run')} did not finish."


def _endings(some: Sequence[Recording], varied: list[str], names: list[str]) -> str:
    lines = [markdown_header([*(varied or ["run"]), *names])]
    for number, run in enumerate(some, 1):
        cells = [run.settings.get(name, "") for name in varied] or [str(number)]
        for name in names:
            last, best = map(rounded, run.outcomes.get(name, (None, None)))
            cells.append(last + f" (best {best})" * (best not in ("", last)))
        lines.append(markdown_row(cells))
    return "\n".join(lines)


def _short_table(table: Table) -> str:
    if not (count := len(table.rows)):
        return ""
    names = table.variants[:MOST_COLUMNS]
    lines = [markdown_header([table.input_name, *names])]
    for row in map(table.rows.__getitem__, kept := _telling_rows(table)):
        lines.append(markdown_row([spell(row.input, 8), *(_brief(row.cells[n]) for n in names)]))
    cuts = [f"{len(kept)} of {count:,} rows"] * (len(kept) < count)
    cuts += [f"{len(names)} of {len(table.variants)} columns"] * (names != table.variants)
    return "\n".join(lines) + f"\n\n*{' and '.join(cuts)}.*" * bool(cuts)


def _telling_rows(table: Table) -> Sequence[int]:
    """Both ends, both sides of each change of status, and others evenly spaced."""
    if (count := len(table.rows)) <= MOST_ROWS:
        return range(count)
    statuses = [] if is_columnar(table) else _statuses(table)
    edges = [n for n in range(1, len(statuses)) if statuses[n - 1] != statuses[n]]
    even = [round(n * (count - 1) / (MOST_ROWS - 1)) for n in range(MOST_ROWS)]
    wanted = [0, count - 1, *(n + side for n in edges for side in (-1, 0)), *even[::2], *even]
    return sorted(list(dict.fromkeys(wanted))[:MOST_ROWS])


def _brief(cell: Cell) -> str:
    value = cell.value
    if isinstance(value, list):
        items = [spell(item, 3) for item in value[:MOST_ITEMS]] + ["…"] * (len(value) > MOST_ITEMS)
        return ": ".join(filter(None, (cell.status, ", ".join(items))))
    return ": ".join(dict.fromkeys(filter(None, (cell.status, rounded(value)))))

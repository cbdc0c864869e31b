"""`notebook`: list, show, add, plot and compare runs and tables."""

import sys
from collections.abc import Callable
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import click

from app.cli.common import console, json_option, print_json, show, with_study
from app.study.context import Study
lazy from app.study.notebook import figures, importing, runs
lazy from app.study.notebook.columns import columns_of, is_columnar
lazy from app.study.notebook.comparison import cell_pairs
lazy from app.study.notebook.curves import View, curves
lazy from app.study.notebook.experiments import read_settings
lazy from app.study.notebook.listing import differing_settings, listed
lazy from app.study.notebook.runs import Recording
lazy from app.study.notebook.table_export import as_markdown
lazy from app.study.notebook.tracking import live
lazy from app.tui.widgets.plot_print import printed
lazy from app.views.outcomes import run_list, side_by_side
lazy from app.views.runs import comparison, run_page
lazy from app.views.text import MUTED, plain
lazy from drills.core.errors import Refused

LOG_ROWS_SHOWN = 10
PAGE = 40
markdown_option = click.option("--markdown", is_flag=True, help="Print it as a Markdown table.")


class ListsByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        named = args and args[0] in (*self.commands, *ctx.help_option_names)
        return super().parse_args(ctx, args if named else ["list", *args])


@click.group(cls=ListsByDefault)
def notebook() -> None:
    """Recorded runs, and your own tables.

    With no command, lists them; any other words are searched for. A RUN is the reference
    in the list's first column, or `last`.
    """


@notebook.command("list")
@click.argument("query", nargs=-1)
@click.option("--limit", type=click.IntRange(1, 10**9), help=f"[default: {PAGE}; all with --json]")
@json_option
@with_study
def list_runs(study: Study, query: tuple[str, ...], limit: int | None, as_json: bool) -> None:
    """List the runs that hold every word of QUERY, the latest first."""
    limit = limit or (None if as_json else PAGE)
    live.recover(study)
    found = listed(study, " ".join(query), limit)
    if as_json:
        print_json({"run": one.reference} | asdict(one) | _outcomes(one.outcomes) for one in found)
        return
    advice = "Run `dailygrad track -- COMMAND`, or `dailygrad notebook add FILE`."
    show(run_list(found, live.running(study)) if found else f"No runs found. {advice}")
    if len(found) == limit:
        show(f"These are the latest {limit}. --limit shows more.")


notebook.add_command(list_runs, "search")


@notebook.command("show")
@click.argument("reference", metavar="RUN", default="last")
@markdown_option
@json_option
@with_study
def show_run(study: Study, reference: str, markdown: bool, as_json: bool) -> None:
    """Show one run."""
    (recording,) = _find(study, (reference,))
    most_rows = LOG_ROWS_SHOWN if is_columnar(recording.table) else None
    is_running = recording.key in live.running(study)
    print_recording(
        recording, markdown=markdown, as_json=as_json, most_rows=most_rows, is_running=is_running
    )


@notebook.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False, allow_dash=True))
@click.option("--title", help="[default: a title above the header, or the file's name]")
@click.option("--hypothesis")
@click.option("--conclusion")
@click.option("--set", "pairs", multiple=True, metavar="NAME=VALUE", help="A setting of the run.")
@click.option("--encoding", metavar="NAME", help="Such as cp949. [default: detected]")
@click.option("--no-save", is_flag=True, help="Show how it is read, and keep nothing.")
@json_option
@with_study
def add(
    study: Study,
    file: Path,
    pairs: tuple[str, ...],
    encoding: str | None,
    no_save: bool,
    as_json: bool,
    **words: Any,
) -> None:
    """Add a training log, or the tables of a CSV, TSV, Markdown or .xlsx file.

    With - for FILE, reads standard input.
    """
    given = {name: text for name, text in words.items() if text}
    settings = read_settings(pairs)
    if str(file) == "-":
        data = sys.stdin.buffer.read(importing.LARGEST_FILE + 1)
        found = importing.read_data(data, Path("Standard input"), encoding)
    else:
        found = importing.read_file(file, encoding)
    read = [replace(one.recording, settings=settings, **given) for one in found]
    for doubts in filter(None, (one.doubts for one in found)):
        study.notice(doubts)
    for recording in read if no_save else runs.save_new(study, read):
        most_rows = LOG_ROWS_SHOWN if is_columnar(recording.table) else PAGE
        print_recording(recording, as_json=as_json, most_rows=most_rows)


def view_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in (
        click.option("--log-y", is_flag=True, help="Use a log scale for y."),
        click.option("--log-x", is_flag=True, help="Use a log scale for x."),
        click.option(
            "--smooth",
            type=click.FloatRange(0, 1, max_open=True),
            default=0,
            help="The weight of the past in a running average, such as 0.9.",
        ),
        click.option("--group", metavar="COLUMN", help="Draw a curve for each of its values."),
        click.option("--series", multiple=True, metavar="COLUMN", help="[default: the losses]"),
        click.option("--x", metavar="COLUMN", help="[default: the step, or the first column]"),
    ):
        command = option(command)
    return command


@notebook.command()
@click.argument("references", metavar="[RUN]...", nargs=-1)
@view_options
@click.option("--out", type=click.Path(path_type=Path), help="Write a .png, .svg or .pdf file.")
@click.option("--force", is_flag=True, help="Replace that file if it exists.")
@json_option
@with_study
def plot(
    study: Study,
    references: tuple[str, ...],
    out: Path | None,
    force: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Plot a run, or lay up to ten over each other."""
    drawn = curves(_find(study, references or ("last",)), _view(**options))
    if not drawn.points:
        raise Refused("There are no numbers to plot.")
    if out:
        if out.exists() and not force:
            raise Refused(f"{out} already exists. Add --force to replace it.")
        figures.write(drawn, out)
    if as_json:
        named = drawn.points.items()
        print_json({"curve": name, "x": drawn.x_label, "points": xy} for name, xy in named)
    else:
        show(f"Wrote {out}" if out else printed(drawn, console().width))


@notebook.command()
@click.argument("references", metavar="RUN RUN...", nargs=-1, required=True)
@click.option("--differences", is_flag=True, help="Of two runs, list the cells that differ.")
@view_options
@json_option
@with_study
def compare(
    study: Study, references: tuple[str, ...], differences: bool, as_json: bool, **options: Any
) -> None:
    """Set two tables side by side, cell by cell; or up to ten runs, by settings and curves."""
    if len(references) < 2 or (differences and len(references) > 2):
        raise click.UsageError(f"Name {'exactly' if differences else 'at least'} two runs.")
    found = _find(study, references)
    are_tables = not any(is_columnar(one.table) for one in found) and not any(options.values())
    if len(found) == 2 and (differences or are_tables):
        _compare_cells(found[0], found[1], differences, as_json)
        return
    drawn = curves(found, _view(**options))
    if as_json:
        names = differing_settings(found)
        print_json(
            {"run": one.reference, "settings": {name: one.settings.get(name) for name in names}}
            | _outcomes(one.outcomes)
            for one in found
        )
    else:
        show(side_by_side(found, drawn.series), "", printed(drawn, console().width))


def print_recording(
    recording: Recording,
    *,
    as_json: bool,
    markdown: bool = False,
    most_rows: int | None = None,
    is_running: bool = False,
) -> None:
    if as_json:
        print_json([_as_record(recording)])
    elif markdown:
        click.echo(as_markdown(recording), nl=False)
    else:
        where = f" · run {recording.reference}" if recording.key else " · not saved"
        title = plain(recording.title, "bold") + plain(where, f"not bold {MUTED}")
        show(title, run_page(recording, most_rows, is_running=is_running))


def _find(study: Study, references: tuple[str, ...]) -> list[Recording]:
    live.recover(study)
    return [live.so_far(study, runs.find(study, reference)) for reference in references]


def _view(
    x: str | None, series: tuple[str, ...], group: str | None, smooth: float, **log: bool
) -> View:
    return View(x, series or None, group, smooth, log["log_x"] or None, log["log_y"] or None)


def _compare_cells(first: Recording, second: Recording, differences: bool, as_json: bool) -> None:
    if as_json:
        pairs = (pair for pair in cell_pairs(first, second) if pair.differs or not differences)
        print_json(asdict(pair) | {"differs": pair.differs} for pair in pairs)
    else:
        show(comparison(first, second, only_differences=differences))


def _outcomes(outcomes: dict[str, Any]) -> dict[str, Any]:
    return {"outcomes": {name: outcome._asdict() for name, outcome in outcomes.items()}}


def _as_record(recording: Recording) -> dict[str, Any]:
    table = recording.table
    record = {k: v for k, v in vars(recording).items() if k not in ("table", "loaded")}
    if is_columnar(table):
        rows = [
            {
                "input": first,
                "cells": {
                    name: {"value": value, "status": "", "warnings": ()}
                    for name, value in zip(table.variants, rest, strict=True)
                },
            }
            for first, *rest in zip(*columns_of(table), strict=True)
        ]
    else:
        rows = [asdict(row) for row in table.rows]
    record |= _outcomes(recording.outcomes) | vars(table) | {"rows": rows}
    return {"run": recording.reference} | record

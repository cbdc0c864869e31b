"""`export` and `import`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import date
from pathlib import Path
from typing import Any

import click
lazy from rich import progress
lazy from rich.console import Console

from app.cli.common import json_option, print_json, show, warn, with_study
from app.study.context import Study
from app.study.errors import Refused
from app.study.text import counted
from app.study.transfer.progress_meter import Progress, silent
lazy from app.study.dates import parse_day
lazy from app.study.transfer import exporting
lazy from app.study.transfer.journal_import import JournalImport, import_log
lazy from app.study.transfer.json_import import JsonImport, merge
lazy from app.views.text import listing, plain

SHEETS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm")
PREVIEWED = 10
NOUNS = {
    "measured": "measurement",
    "aid": "use of help",
    "stint": "timing",
    "card_event": "review event",
    "flashcard": "card",
    "run_cells": "long table",
}

file_argument = click.argument("file", type=click.Path(path_type=Path, readable=False))


@click.command()
@file_argument
@click.option("--day", default="", metavar="DATE", help="Only this study day.")
@click.option("--since", default="", metavar="DATE", help="From this day on.")
@click.option("--until", default="", metavar="DATE", help="Up to and including this day.")
@click.option("--run", default="", metavar="REF", help="One run from the notebook, or `last`.")
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
@json_option
@with_study
def export(
    study: Study,
    file: Path,
    day: str,
    since: str,
    until: str,
    run: str,
    force: bool,
    as_json: bool,
) -> None:
    """Write your data to FILE. Its extension picks the format.

    \b
    .json  everything, for another computer or for keeps
    .md    a study-blog post: the latest day, or the days you name
    .csv   the journal, or one run, for a spreadsheet
    .tsv   mistakes and journal entries as cards for Anki
    """
    if day and (since or until):
        raise click.UsageError("Give either --day, or --since and --until.")
    first, last = (parse_day(typed, study.today) for typed in (day or since, day or until))
    try:
        with _progress_bar() as progress:
            holds = exporting.export(
                study, file, since=first, until=last, run=run, force=force, progress=progress
            )
    except exporting.AlreadyThere as refusal:
        raise Refused(f"{refusal} Add --force to replace it.") from refusal
    if as_json:
        print_json([{"file": str(file), "contents": holds}])
    else:
        show(f"Wrote {holds} to {file}")


@click.command("import")
@file_argument
@click.option("--dry-run", is_flag=True, help="Say what would happen, and change nothing.")
@click.option("--day-first", "order", flag_value="day-first", help="05/09/26 is 5 September.")
@click.option("--month-first", "order", flag_value="month-first", help="09/05/26 is 5 September.")
@click.option("--year-first", "order", flag_value="year-first", help="26/09/05 is 5 September.")
@click.option("--year", type=click.IntRange(1970, 2999), help="For dates that have no year.")
@click.option("--encoding", metavar="NAME", help="Such as cp949, where a text leaves a doubt.")
@json_option
@with_study
def import_file(study: Study, file: Path, dry_run: bool, as_json: bool, **reading: Any) -> None:
    """Bring in a history. Importing the same file again adds nothing.

    \b
    .json              an export from another computer, merged with what is here
    .xlsx, .csv, .tsv  a problem log from a spreadsheet, with columns such as
                       Date, Problem, Approach, Complexity, Reason and Notes
    """
    if file.suffix.lower() == ".json":
        with _progress_bar() as progress:
            merged = merge(study, file, dry_run=dry_run, progress=progress)
        if as_json:
            print_json([asdict(merged) | {"dry_run": dry_run}])
        else:
            show(*_about_merge(merged, dry_run), *_way_back(merged.backup, dry_run))
        return
    if file.suffix.lower() not in SHEETS:
        raise Refused("Import a .json export, or a spreadsheet saved as .xlsx, .csv or .tsv.")
    with _progress_bar() as progress:
        logged = import_log(study, file, dry_run=dry_run, progress=progress, **reading)
    if as_json:
        entries = [{k: v for k, v in vars(e).items() if k != "attempt"} for e in logged.added]
        counts = {"added": len(logged.added), "updated": len(logged.updated)}
        print_json([asdict(logged) | counts | {"entries": entries, "dry_run": dry_run}])
    else:
        if dry_run and logged.added:
            _preview(logged)
        show(*_about_log(logged, study.today, dry_run), *_way_back(logged.backup, dry_run))
    for bad in logged.bad_rows:
        warn(f"Line {bad.line}{f' of {bad.tab}' * bool(bad.tab)} is left out. {bad.why}")
    if logged.bad_rows:
        raise click.exceptions.Exit(1)


def _about_merge(merged: JsonImport, dry_run: bool) -> Iterator[str]:
    total, files = sum(merged.added.values()), counted(len(merged.files), "file")
    yield f"{_added(dry_run)} {counted(total, 'record')} and {files}{_known(merged.already_here)}."
    for table, count in merged.added.items():
        yield f"{count:>9,}  {NOUNS.get(table, table.replace('_', ' '))}"
    if merged.drafts_kept:
        solutions = counted(merged.drafts_kept, "solution")
        yield f"Both sides changed {solutions}. The older text is kept among its earlier versions."
    for path in merged.displaced:
        yield f"The other version of a file is kept in your data folder as {path}"


def _about_log(logged: JournalImport, today: date, dry_run: bool) -> Iterator[str]:
    entries = counted(len(logged.added), "journal entry", "journal entries")
    yield f"{_added(dry_run)} {entries}{_known(logged.already_here)}."
    if logged.updated:
        named = ", ".join(f"{e.exercise} on {e.day}" for e in logged.updated[:PREVIEWED])
        more = ", and more" * (len(logged.updated) > PREVIEWED)
        entries = counted(len(logged.updated), "entry", "entries")
        yield f"{'Would update' if dry_run else 'Updated'} {entries}: {named}{more}."
    if logged.dated_from_above:
        yield f"Filed under the date above them: {counted(logged.dated_from_above, 'row')}."
    if logged.other_tabs:
        yield f"Tabs with no Problem column, and so left out: {', '.join(logged.other_tabs)}."
    if undated := sum(entry.day is None for entry in logged.added):
        yield f"With no date, and so filed under today: {counted(undated, 'row')}."
    if ahead := [entry for entry in logged.added if entry.day and entry.day > today]:
        first = f"{ahead[0].exercise} on {ahead[0].day}"
        yield f"Dated in the future: {counted(len(ahead), 'row')}, such as {first}. Is that right?"
    if (logged.added or logged.updated) and logged.other_columns:
        yield f"Kept in the notes: {', '.join(logged.other_columns)}."
    if logged.reviews:
        yield f"{counted(logged.reviews, 'recent mistake')} will come back for review."


def _preview(logged: JournalImport) -> None:
    table = listing("day", "problem", "complexity", "went wrong", "approach and note")
    table.columns[0].no_wrap = True
    for e in logged.added[:PREVIEWED]:
        texts = str(e.day or "today"), e.exercise, e.complexity, e.reason
        table.add_row(*map(plain, texts), plain(f"{e.approach}\n{e.note}".strip()))
    more = len(logged.added) - PREVIEWED
    show(table, *[f"and {more:,} more"] * (more > 0), "")


def _added(dry_run: bool) -> str:
    return "Would add" if dry_run else "Added"


def _known(count: int) -> str:
    return f"; {count:,} already here" if count else ""


def _way_back(backup: str, dry_run: bool) -> Iterator[str]:
    if dry_run:
        yield "Nothing was changed."
    elif backup:
        yield f"Your history from before is in the backup {backup}."


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield silent
        return
    columns = progress.BarColumn(), progress.TaskProgressColumn(), "{task.description}"
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("")
        yield lambda doing, done, total: bar.update(
            task, description=doing, completed=done, total=total
        )

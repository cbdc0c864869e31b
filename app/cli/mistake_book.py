"""`log`, `journal` and `mistakes`."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from app.cli.common import json_option, print_json, show, with_study
from app.cli.making import example_option, read_code
from app.study.context import Study
lazy from algorithms.complexity.classes import pretty
lazy from app.study.authoring.making import logged
lazy from app.study.dates import parse_day
lazy from app.study.mistakes import journal as entries
lazy from app.study.mistakes import mistake_book
lazy from app.study.mistakes.journal import Entry, likely_typo
lazy from app.study.mistakes.mistake_book import Filter, find_entries
lazy from app.study.mistakes.patterns import patterns
lazy from app.views.mistake_pages import entry_fields, mistake_page, pattern_table, status
lazy from app.views.text import listing, plain

PAGE = 40


def filter_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in (
        click.argument("query", nargs=-1),
        click.option("--exercise", default="", metavar="ID"),
        click.option("--topic", default=""),
        click.option("--reason", default="", metavar="CODE"),
        click.option("--since", default="", metavar="DATE"),
        click.option("--until", default="", metavar="DATE"),
        click.option(
            "--limit", type=click.IntRange(1, 10**9), help=f"[default: {PAGE}; all with --json]"
        ),
        json_option,
    )[::-1]:
        command = option(command)
    return command


@click.command()
@click.argument("name", metavar="ID")
@click.option("--approach", default="", help="Your idea, in a line.")
@click.option("--brute-force-first/--no-brute-force-first", default=None)
@click.option("--complexity", default="", help='Such as "O(n log n), for the sort".')
@click.option("--space", default="", help='Its extra memory, such as "O(1)".')
@click.option("--reason", default="", metavar="CODE", help="Why it went wrong, such as off-by-one.")
@click.option("--note", default="")
@click.option("--code", "file", type=click.Path(path_type=Path), help="The file that solved it.")
@click.option("--difficulty", default="", metavar="easy|medium|hard")
@click.option("--topic", default="", help='Such as "sliding window".')
@click.option("--function", default="", metavar="NAME", help="Which function of the code.")
@example_option
@json_option
@with_study
def log(
    study: Study,
    name: str,
    file: Path | None,
    function: str,
    examples: tuple[str, ...],
    as_json: bool,
    **fields: Any,
) -> None:
    """Add a journal entry. ID may name a problem solved elsewhere."""
    if (function or examples) and not file:
        raise click.UsageError("--function and --example go with --code FILE.")
    fields["code"] = read_code(file) if file else ""
    entry = entries.save(
        study, entries.Entry(name, attempt=entries.solve_today(study, name), **fields)
    )
    if file and (request := logged.request_for(study, entry, examples, function)):
        entry = logged.make_graded(study, entry, request)
    if hint := entries.likely_typo(study, entry.exercise):
        study.notice(f"Logged as a problem solved elsewhere. Did you mean {hint}?")
    if as_json:
        print_json([_as_record(entry)])
        return
    show(entry_fields(entry, entries.against_measurement(study, entry)))


@click.command()
@filter_options
@with_study
def journal(study: Study, as_json: bool, limit: int | None, **options: Any) -> None:
    """List journal entries that hold every word of QUERY, oldest first."""
    limit = limit or (None if as_json else PAGE)
    found = find_entries(study, _filter(study, **options), limit)[::-1]
    if as_json:
        print_json(map(_as_record, found))
        return
    table = listing("day", "problem", "complexity", "went wrong", "approach and note")
    for column in table.columns[:1] + table.columns[2:4]:
        column.no_wrap = True
    for e in found:
        texts = (str(e.day), e.exercise, e.complexity and pretty(e.complexity), e.reason)
        table.add_row(*map(plain, texts), plain(f"{e.approach}\n{e.note}".strip()))
    show(table if found else "No entries found. Add one with `dailygrad log ID`.")
    _mention_more(len(found), limit)


@click.command()
@filter_options
@click.option("--state", type=click.Choice(["open", "cleared", "dismissed"], case_sensitive=False))
@click.option("--full", is_flag=True, help="Show each one's code, input and fix, which is aid.")
@click.option(
    "--patterns", is_flag=True, help="Show which recur, and whether they are getting rarer."
)
@with_study
def mistakes(
    study: Study, as_json: bool, limit: int | None, full: bool, patterns: bool, **options: Any
) -> None:
    """List mistakes that hold every word of QUERY, the latest first."""
    if patterns and any(options.values()):
        raise click.UsageError("--patterns covers every mistake, and takes no QUERY or filter.")
    if patterns:
        _show_patterns(study, as_json)
        return
    limit = limit or (None if as_json else PAGE)
    found = mistake_book.find(study, _filter(study, **options), limit)
    if as_json:
        print_json(
            {"mistake": m.code} | {k: v for k, v in asdict(m).items() if k != "code"} for m in found
        )
        return
    if full:
        for m in found:
            record = mistake_book.evidence(study, m.exercise, m.code)
            mistake_book.read_fix(study, m.exercise, record)
            show(mistake_page(m, record, study.today, mistake_book.elsewhere(study, m)), "")
    elif found:
        table = listing("exercise", "mistake", "times", "state")
        for m in found:
            table.add_row(*map(plain, (m.exercise, m.title, str(m.count), status(m, study.today))))
        show(table)
    if not found:
        show("No mistakes found.")
    _mention_more(len(found), limit)


def _show_patterns(study: Study, as_json: bool) -> None:
    found = patterns(study)
    if as_json:
        print_json(asdict(pattern) | {"trend": pattern.trend} for pattern in found)
        return
    show(pattern_table(found) if found else "No mistakes found.")


def _filter(study: Study, query: tuple[str, ...], since: str, until: str, **rest: Any) -> Filter:
    first, last = (parse_day(typed, study.today) for typed in (since, until))
    wanted = Filter(" ".join(query), since=first, until=last, **rest)
    if hint := likely_typo(study, wanted.exercise):
        study.notice(f"Did you mean --exercise {hint}?")
    return wanted


def _as_record(entry: Entry) -> dict[str, Any]:
    return {name: value for name, value in vars(entry).items() if name not in ("attempt", "key")}


def _mention_more(shown: int, limit: int | None) -> None:
    if shown == limit:
        show(f"These are the latest {shown}. --limit shows more.")

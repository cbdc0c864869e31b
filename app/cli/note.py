"""`note`: what you learned on a day."""

import sys

import click

from app.cli.common import json_option, print_json, show, with_study
from app.study.context import Study
lazy from app.study.dates import parse_day
lazy from app.study.notebook import day_notes
lazy from drills.core.text import MIB, decode


@click.command()
@click.argument("words", metavar="[TEXT]", nargs=-1)
@click.option("--day", default="", metavar="DATE", help="[default: today]")
@click.option("--replace", is_flag=True, help="Replace the note, instead of adding to it.")
@json_option
@with_study
def note(study: Study, words: tuple[str, ...], day: str, replace: bool, as_json: bool) -> None:
    """Add to your note on what you learned, which opens the day's post.

    With no TEXT, shows the note. With - for TEXT, reads standard input.
    """
    when = parse_day(day, study.today) or study.today
    before, text = day_notes.read(study, when), " ".join(words)
    if text == "-":
        text = decode(sys.stdin.buffer.read(MIB), "Standard input")
    if text or replace:
        day_notes.save(study, when, before, text if replace else f"{before}\n\n{text}")
    now = day_notes.read(study, when)
    if as_json:
        print_json([{"day": when, "note": now}])
    else:
        show(now or f'There is no note for {when}. `dailygrad note "TEXT"` writes one.')

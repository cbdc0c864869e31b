"""What commands share: the study, the --json option and printing."""

import json
import math
from collections.abc import Callable, Iterable
from datetime import date
from functools import cache, wraps
from typing import Any

import click
lazy from rich.console import Console, RenderableType

lazy from app.study.context import Study
lazy from app.study.errors import EXPECTED, explain
lazy from app.study.text import printable
lazy from app.study.transfer import backups
lazy from app.views.text import plain

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")


def with_study(command: Callable[..., None]) -> Callable[..., None]:
    """Pass a Study as the first argument, and report afterwards what it had to step round."""

    @wraps(command)
    def run(**options: Any) -> None:
        with Study() as study:
            try:
                command(study, **options)
            except SystemExit:  # a solution did not pass, which is work worth keeping too
                _back_up(study)
                raise
            else:
                _back_up(study)
            finally:
                for notice in study.notices:
                    warn(notice)

    return run


def _back_up(study: Study) -> None:
    """The command's own work is already stored, so a failed backup does not fail it."""
    if not study.has_opened_database:
        return
    try:
        backups.daily(study)
    except EXPECTED as error:
        study.notice(f"No backup was taken today. {explain(error)}")


def print_json(records: Iterable[dict[str, Any]]) -> None:
    lines = (json.dumps(_spelled(record), ensure_ascii=False) for record in records)
    # Readers that split on every Unicode line break would otherwise cut a record in two.
    escapes = {ord(break_): f"\\u{ord(break_):04x}" for break_ in "\x85\u2028\u2029"}
    click.echo("".join(f"{line.translate(escapes)}\n" for line in lines), nl=False)


def show(*parts: RenderableType) -> None:
    """Print for a person. A string is text, never markup."""
    for part in parts:
        is_sentence = isinstance(part, str)  # left unwrapped, so that paths can be copied
        console().print(plain(part) if isinstance(part, str) else part, soft_wrap=is_sentence)


def warn(message: str) -> None:
    click.echo(printable(message), err=True)


@cache
def console() -> Console:
    return Console(markup=False, highlight=False, emoji=False)


def _spelled(value: Any) -> Any:
    if isinstance(value, date) or (isinstance(value, float) and not math.isfinite(value)):
        return str(value)
    if isinstance(value, dict):
        return {key: _spelled(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_spelled(item) for item in value]
    return value

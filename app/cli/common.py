"""What commands share: the study, the --json option and printing."""

import json
import math
import sys
from collections.abc import Callable, Iterable
from datetime import date
from functools import cache, wraps
from pathlib import Path
from typing import Any

import click
lazy from rich.console import Console, RenderableType

lazy from app.study.context import Study
lazy from app.study.text import printable
lazy from app.study.transfer.automatic_backup import back_up
lazy from app.views.text import plain

ON_WINDOWS = sys.platform == "win32"
END_OF_INPUT = "Ctrl+Z and Enter" if ON_WINDOWS else "Ctrl+D"
# Commands that may change the learner's files and leave the history as it is.
SAVES_FILES = ("add", "new", "settings")

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")


def with_study(command: Callable[..., None]) -> Callable[..., None]:
    """Pass a Study as the first argument, and report afterwards what it had to step round."""

    @wraps(command)
    def run(**options: Any) -> None:
        study = Study()
        try:
            with study:
                try:
                    command(study, **options)
                except SystemExit, click.exceptions.Exit:  # a failed solution is work too
                    _back_up(study)
                    raise
                _back_up(study)
        finally:
            for notice in study.notices:
                warn(notice)

    return run


def _back_up(study: Study) -> None:
    name = click.get_current_context().command.name
    wrote = study.has_opened_database and study.db.was_written
    if wrote or (name in SAVES_FILES and study.home.database.exists()):
        back_up(study)


def expand_patterns(_context: object, _option: object, files: tuple[str, ...]) -> tuple[str, ...]:
    """Do for an argument that names files what the shells of Windows leave to the program."""
    if not ON_WINDOWS:
        return files
    found = []
    for file in files:
        path = Path(file).expanduser()
        pattern = str(path.relative_to(path.anchor))
        matches = [] if path.exists() else sorted(Path(path.anchor).glob(pattern))
        found += [str(match) for match in matches or [path]]
    return tuple(found)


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


def has_terminal() -> bool:
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stdout.isatty()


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

"""The `dailygrad` command. Each subcommand's module is loaded only when it is named."""

import errno
import gc
import os
import pkgutil
import sys
from typing import Any

import click

from app import __version__
lazy from app.study.errors import EXPECTED, explain
lazy from app.study.text import printable, unknown
lazy from app.tui.launch import launch

COMMANDS = {
    "today": "day:show_today",
    "plan": "day:plan",
    "list": "exercises:list_content",
    "show": "exercises:show",
    "check": "check:check",
    "watch": "check:watch",
    "run": "exercises:run",
    "experiment": "experiment:experiment",
    "milestone": "milestone:milestone",
    "notebook": "notebook:notebook",
    "track": "track:track",
    "note": "note:note",
    "log": "mistake_book:log",
    "journal": "mistake_book:journal",
    "mistakes": "mistake_book:mistakes",
    "card": "card:card",
    "stats": "stats:stats",
    "add": "authoring:add",
    "new": "authoring:new",
    "verify": "authoring:verify",
    "export": "transfer:export",
    "import": "transfer:import_file",
    "backup": "backups:backup",
    "restore": "backups:restore",
    "settings": "settings:settings",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            ctx.fail(str(unknown("command", cmd_name, COMMANDS)))
        command: click.Command = pkgutil.resolve_name(f"app.cli.{COMMANDS[cmd_name]}")
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except EXPECTED as error:
            if _reader_has_left(error):  # as `head` does; click then ends quietly
                raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from error
            raise click.ClickException(printable(explain(error))) from error


def _reader_has_left(error: Exception) -> bool:
    """Windows calls writing to a dead pipe an invalid argument."""
    if sys.platform == "win32" and isinstance(error, OSError) and not error.filename:
        return error.errno in (errno.EINVAL, errno.EPIPE)
    return isinstance(error, BrokenPipeError)


@click.group(
    cls=Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="dailygrad", message="%(prog)s %(version)s")
@click.pass_context
def dailygrad(context: click.Context) -> None:
    """Study the numerics behind language models, a day at a time.

    With no command, opens today's plan.
    """
    if context.invoked_subcommand is not None:
        return
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise click.ClickException("There is no terminal to draw on. Try `dailygrad today`.")
    # Textual reads this as it loads. The kitty protocol garbles text from a Korean input method.
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
    context.exit(launch())


def main() -> None:
    # Imports make many objects and no garbage. Long-lived commands turn collection back on.
    gc.disable()
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        # On Windows, click would take `--complexity "n*n"` for a pattern of file names.
        dailygrad(prog_name="dailygrad", windows_expand_args=False)
    finally:
        gc.freeze()  # spares the interpreter a last, pointless collection
